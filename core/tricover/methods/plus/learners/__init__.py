"""Small models, whose parts give learned distances and relevance."""
