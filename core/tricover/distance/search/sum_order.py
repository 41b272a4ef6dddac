"""The constants that fix how a distance's terms are summed and rounded, which `exact` and `brute_force` share."""

BLOCK_COLUMNS = 4  # the columns are summed in blocks of one vector of float64, and the remainder one by one
MAX_TERM_SUM = 1e300  # multiplied by VELTKAMP_FACTOR, it is still finite
VELTKAMP_FACTOR = 2.0**10 + 1  # Veltkamp's splitting with this factor rounds away the last 10 of the 53 bits
