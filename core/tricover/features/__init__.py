"""From a table's columns to the matrix of attributes that the learners read. Each kind of column has an encoder."""
