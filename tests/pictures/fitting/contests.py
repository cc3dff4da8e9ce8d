"""Contests between candidates, of which some are right, and the weights that let those win."""

import numpy as np
from scipy.optimize import minimize

PATIENCE = 8  # a contest that is lost by more than this counts less and less


class Contests:
    def __init__(self, rights, importances):
        """For each contest, which of its candidates are right."""
        sizes = list(map(len, rights))
        self.right, self.importance = np.concatenate(rights).astype(bool), np.array(importances)
        self.firsts, self.owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(sizes)), sizes)

    def _softmax(self, scores):
        most = np.maximum.reduceat(scores, self.firsts)
        odds = np.exp(scores - most[self.owner])
        total = np.add.reduceat(odds, self.firsts)
        return most + np.log(total), odds / total[self.owner]

    def loss(self, scores):
        """With its slope for each score."""
        (everyone, shares), (right, right_shares) = map(
            self._softmax, (scores, np.where(self.right, scores, -1e9))
        )
        lost = (everyone - right) / PATIENCE
        slopes = (shares - right_shares) * (self.importance / (1 + lost))[self.owner]
        return (self.importance * PATIENCE * np.log1p(lost)).sum(), slopes


def minimised(loss, start, shrinkage, steps=300):
    def penalised(values):
        value, slope = loss(values)
        return value + shrinkage * values @ values, slope + 2 * shrinkage * values

    return minimize(penalised, start, jac=True, method="L-BFGS-B", options={"maxiter": steps}).x


def fit_linear(entries, start, shrinkage):
    """Each entry has its candidates' signs, which of them are right, and its importance."""
    signs, rights, importances = zip(*entries, strict=True)
    contests, signs = Contests(rights, importances), np.concatenate(signs)

    def loss(values):
        value, slopes = contests.loss(signs @ values)
        return value, signs.T @ slopes

    return minimised(loss, start, shrinkage)
