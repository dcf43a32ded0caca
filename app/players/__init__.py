"""Players and their devices: who is asking, linking and signing out, passkeys, history, export and deletion."""
