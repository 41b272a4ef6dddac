"""The recommended methods: neighbours and covers under three distances, joined with small models."""
