"""VisNLP's cleaning as a scikit-learn transformer. It needs the extra `sklearn`."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from sklearn.base import BaseEstimator, TransformerMixin

from visnlp.api import Lab
from visnlp.errors import InputError


class Preprocessor(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns each text into its cleaned tokens, joined by spaces.

    It learns nothing from the data, so nothing can leak between folds. Follow it with a vectorizer
    that has `token_pattern=r"\\S+"`, or terms such as "c++" and "r" will be cut again or dropped.
    A parameter left as None takes the preset's value.
    """

    def __init__(
        self,
        *,
        preset: str = "standard",
        steps: str | Sequence[str] | None = None,
        lemmas: str | None = None,
        language: str | None = None,
        stop_add: Sequence[str] | None = None,
        stop_keep: Sequence[str] | None = None,
        protected: Sequence[str] | None = None,
        refused: Sequence[str] | None = None,
    ) -> None:
        self.preset = preset
        self.steps = steps
        self.lemmas = lemmas
        self.language = language
        self.stop_add = stop_add
        self.stop_keep = stop_keep
        self.protected = protected
        self.refused = refused

    def fit(self, X: Iterable[str], y: object = None) -> Self:
        self._lab([])  # a bad parameter is reported now
        return self

    def transform(self, X: Iterable[str]) -> list[str]:
        if isinstance(X, str) or getattr(X, "ndim", 1) != 1:
            raise InputError("Preprocessor takes a list or one column of texts.")
        documents = self._lab(X).tokens()
        return [" ".join(token for sentence in found for token in sentence) for found in documents]

    def _lab(self, texts: Iterable[str]) -> Lab:
        given = {key: value for key, value in self.get_params().items() if value is not None}
        return Lab(texts, **given)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
