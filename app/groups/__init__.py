"""Groups of friends who play again and again: their members, their page, their messages and their cups."""
