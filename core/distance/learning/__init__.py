"""Small models of the classes, whose parts give learned distances and relevance. They never decide a case."""
