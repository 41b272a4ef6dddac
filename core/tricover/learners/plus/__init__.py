"""`ctk-plus` and `knn-plus`: a GAM and boosted trees, stacked with features of the nearest neighbours.

`ctk-plus` is the model for classes, and `knn-plus` is the same model for a numeric target.

Start with `fitting`, which calls the stages in this order. `params` holds the constants of all of them.

1. `target` recodes the classes, or standardises the number.
2. `cross_fitting` fits the base models on inner `folds`: `binning`, then `gam`, `boosting` and `blending`. Then
   `feature_selection` shrinks the doubtful attributes, and takes out those that do not help. `cell_effects` adds
   what pairs of levels, and a level's rarity, explain of the rest.
3. `metric` learns a distance from the attributes that are left.
4. `neighbours` searches under that distance, and `neighbour_features` sums up the rows that it finds.
5. `stacking` combines the base models' scores with those features. For a number, `intervals` adds the interval.

`model` scores new cases with a `forward_pass`, and `effects` explains them. `monotone_constraints` says how the stages
keep a declared direction.

An *attribute* is a column of the training set's X. A *column* is one of the attributes that a stage uses, numbered
within that stage. An *output* is a class, or the one numeric target. A *score* is a log-odds, or a standardised
prediction. Most arrays have the rows on their last axis, so that a loop over rows reads contiguous memory.

The words in a `@record(...)`, such as "trust" or "panel", are frozen names in the file format, one for each field in
order. They say nothing about the model, and must never change. The same goes for the field names in `params`.

Results must have the same bits on every system and in any batch. So whatever steers a split or a draw uses only
arithmetic and square roots, or is rounded, and a case's sums are taken in a fixed order.
"""
