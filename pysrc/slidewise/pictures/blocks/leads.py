"""By how much a reading must lead its rivals to be taken without a question."""

# In log odds, for each kind of rival.
DETECTION_LEAD, TILING_LEAD, TARGET_LEAD, EXIT_LEAD = 2.0, 4.8, 3.0, 2.0

# The cost of a candidate is how far it trails, divided by the lead for its kind, so that kinds add up.
CLEAR_LEAD = 1
OUT_OF_REACH = 2.5  # a rival that trails by this much is not considered
UNUSUAL_BOARD = 2.0  # of blocks, and not Klotski's
UNSURE = 4.0  # from this cost on, a candidate is only offered
HOPELESS = 9.0  # and from this on, not even that
