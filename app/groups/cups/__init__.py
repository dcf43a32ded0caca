"""A group's tournaments. `pairing` has the rules, `running` applies them to the database, and `page` shows them."""
