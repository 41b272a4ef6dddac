"""One decision and its reasons, in words for a reader who has never heard of nearest neighbours."""
