"""The sentence encoder. sentence-transformers is the reference and makes every stored vector. A copy serves queries.

Importing that library takes seconds and about 500 MB, so it happens on first use, which a web server may never reach.
"""

import hashlib
import logging
import os
import shutil
import sys
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from numpy.typing import NDArray

from language_models import onnx_copy

logger = logging.getLogger(__name__)

DIMENSIONS = 384
Vector = NDArray[np.float32]

# The tokenizer is not safe to share between threads, and the model must load only once.
_lock = threading.RLock()
_copies: dict[str, onnx_copy.OnnxCopy | None] = {}


class EncoderError(ImproperlyConfigured):
    """The configured encoder cannot be used."""


def model_name() -> str:
    """Stored beside each vector, so that vectors from two models are never compared."""
    return settings.ENCODER


def load() -> Any:
    with _lock:
        return _load(model_name())


def encode(texts: Sequence[str]) -> Vector:
    """One unit-length row for each text."""
    with _lock:
        vectors = load().encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
    return np.asarray(vectors, dtype=np.float32)


def load_for_queries() -> None:
    if not _copy():
        load()


def export_if_missing() -> None:
    """For set-up, whose process ends and so gives back the memory that torch takes."""
    if not _copy_folder(model_name()).is_dir():
        _copy()


def prepare_to_fork() -> None:
    """Where set-up could make no copy, the web processes share one reference, and do not each try again."""
    if not _copy_folder(model_name()).is_dir():
        _copies[model_name()] = None
        load()


def encode_query(text: str) -> Vector:
    """As `encode`, but remembered: the same questions and site texts come again and again."""
    return _encode_query(model_name(), text)


@lru_cache(maxsize=2048)
def _encode_query(model: str, text: str) -> Vector:
    copy = _copy()
    vector: Vector = copy.encode(text) if copy else encode([text])[0]
    vector.setflags(write=False)
    return vector


def _copy() -> onnx_copy.OnnxCopy | None:
    name = model_name()
    # Once it is loaded, a query must not wait behind a batch of documents.
    if name not in _copies:
        with _lock:
            if name not in _copies:
                _copies[name] = _load_copy(name)
    return _copies[name]


def _load_copy(name: str) -> onnx_copy.OnnxCopy | None:
    folder = _copy_folder(name)
    model = None if folder.is_dir() else load()
    try:
        if model is not None:
            onnx_copy.export(model, folder)
        return onnx_copy.OnnxCopy(folder)
    except Exception as error:
        # The exporter and the runtime raise errors of many kinds, and none is a reason to stop answering.
        logger.warning("Queries will be slower, since ONNX Runtime cannot run %s: %s", name, error)
        return None


def _own_folder(name: str) -> Path:
    return Path(settings.DATA_DIR, "encoders", f"{Path(name).name}-{hashlib.sha256(name.encode()).hexdigest()[:8]}")


def _copy_folder(name: str) -> Path:
    # The host may put another model in the same folder.
    changed = max((path.stat().st_mtime_ns for path in Path(name).rglob("*")), default=0) if Path(name).is_dir() else 0
    return Path(f"{_own_folder(name)}.onnx-{changed}")


@cache
def _load(name: str) -> Any:
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    import torch
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging as transformers_logging

    transformers_logging.disable_progress_bar()
    torch.set_num_threads(settings.ENCODER_THREADS)

    # A model from the hub is copied into the data folder, so that later starts never ask the network.
    folder = Path(name) if Path(name).is_dir() else _own_folder(name)
    try:
        if not folder.is_dir():
            print(f"Downloading the encoder {name}", file=sys.stderr, flush=True)
            unfinished = folder.with_name(f"{folder.name}.unfinished-{os.getpid()}")
            try:
                SentenceTransformer(name, device="cpu").save(str(unfinished), create_model_card=False)
                if not folder.is_dir():
                    unfinished.rename(folder)
            finally:
                shutil.rmtree(unfinished, ignore_errors=True)
        model = SentenceTransformer(str(folder), device="cpu", local_files_only=True)
    except (OSError, ValueError) as error:
        raise EncoderError(f"Could not load the encoder {name}. Check ECOECHO_ENCODER.\n{error}") from error

    if (dimensions := model.get_embedding_dimension()) != DIMENSIONS:
        raise EncoderError(
            f"The encoder {name} gives vectors of {dimensions} dimensions, but the catalogue stores {DIMENSIONS}. "
            f"Set ECOECHO_ENCODER to a model of {DIMENSIONS} dimensions."
        )
    return model
