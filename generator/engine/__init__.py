"""Private. What any game's rules must offer, and the judging of records by them."""
