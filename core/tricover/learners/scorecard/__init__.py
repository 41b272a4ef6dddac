"""The method `scorecard`: a few bands for each attribute, each with whole points.

`fitting` calls the stages in this order:

1. `smooth_model` fits the GAM of `ctk-plus` on fine bins, and selects the attributes that matter most.
2. `interactions` adds a few combinations of two attributes, but only where bands alone clearly fail.
3. `banding` cuts each attribute's function into a few bands, by `segmentation`.
4. With three or more classes, `softmax_refit` makes the classes' scores fit together.

The result is a `card.Scorecard`. It predicts from its rounded points alone, so the points table and the SQL query agree
with it.

A *column* is one of the attributes that the smooth model uses. An *output* is a set of points: there is one for each
of three or more classes, and else a single one.
"""
