"""The methods as scikit-learn estimators."""

from tricover.estimators.classifier import CostSensitiveClassifier
from tricover.estimators.regressor import NeighborRegressor

__all__ = ["CostSensitiveClassifier", "NeighborRegressor"]
