"""An order of documents that puts alike ones side by side."""

import numpy as np

from visnlp.arrays import Floats


def cluster_order(distances: Floats) -> list[int]:
    """Average linkage: join the two groups whose members are closest on average, until one is left."""
    groups = [[item] for item in range(len(distances))]
    between = distances.astype(np.float64)
    np.fill_diagonal(between, np.inf)
    for _ in range(len(groups) - 1):
        a, b = sorted(divmod(int(between.argmin()), len(groups)))
        size_a, size_b = len(groups[a]), len(groups[b])
        between[a] = between[:, a] = (size_a * between[a] + size_b * between[b]) / (size_a + size_b)
        between[b] = between[:, b] = np.inf
        groups[a], groups[b] = groups[a] + groups[b], []
    return groups[0] if groups else []
