"""Play among strangers: the queue, open tables, and keeping both civil. `VALEFORJA_PUBLIC_PLAY=off` hides it all."""
