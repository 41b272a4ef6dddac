"""`ctk-plus`: calibrated probabilities from neighbours and covers under three distances."""
