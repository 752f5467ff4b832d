# The box, the tuck boxes and the player aids.
