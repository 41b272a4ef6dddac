"""Exact nearest-neighbour search: a k-d tree with branch and bound, whose leaves are searched by filter and refine.

It answers what scikit-learn's `KDTree.query` and `KDTree.query_radius` answer. It departs from them in these steps:

1. `duplicates`    Identical rows are stored once, and identical queries are answered once.
2. `sketch`        The tree is built on float32 coordinates whose distances are lower bounds of the true ones. That is
                   how it can hold categories, and skip the rows of other levels.
3. `tree`          A node is split at the mean of the column of largest variance.
4. `traversal`     A batch of nearby queries walks the tree together. Each drops out of the nodes that `bounds` prunes.
5. `leaves`        At a leaf, the rows are first compared with the queries in 16-bit integers (`quantisation`, `tiles`).
                   Only the pairs that this filter cannot rule out are measured in float64 (`exact`).
6. `top_k`         A query's K best scores are kept in a sorted array, not in a heap.

In few dimensions the tree prunes most leaves, and in many the filter does the work. Both only rule rows out, with an
allowance for their rounding, so the results are the same on every processor and with any number of threads.

`index.Index` is the interface. It passes its queries to `tree_index`, or to `brute_force` if they are too few to
repay getting the kernels ready. `tiled_tree` puts the steps together, and `layout` defines what the kernels are passed.

The kernels have three habits. They allocate nothing, so the caller passes their scratch space. They cast indices to
`np.uint64`, which spares numba's test for a negative index; numba adds a uint64 and an int64 as floats, so such sums
are cast afterwards. And where a branch could not be predicted, they write an item anyway and count it only if it is
wanted.
"""
