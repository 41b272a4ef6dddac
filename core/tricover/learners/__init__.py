"""The learners: nearest neighbours, covers, and the stacked model behind `ctk-plus` and `knn-plus`."""
