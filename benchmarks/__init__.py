"""TriCover beside its peers. docs/benchmarks.md says how to run these."""
