"""The four steps of the work: Data, Costs, Results and Use. Each has its own controls."""
