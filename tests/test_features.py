"""The features, run by pytest-bdd against the reference engine."""

from hahn_ref.bdd import bind_features
from hahn_ref.protocol.reference import ReferenceEngine

bind_features(ReferenceEngine())
