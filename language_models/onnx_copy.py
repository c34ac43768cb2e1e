"""A copy of the encoder for ONNX Runtime, which answers a query sooner and needs no torch.

It is exported here from the host's own encoder, whichever that is, and kept only if it gives the same vectors.
"""

import os
import shutil
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# In any one of the 384 figures. Rounding alone gives about a hundredth of this.
TOLERANCE = 1e-5
# A second thread takes a quarter off a query.
MOST_THREADS = 2
PROBES = ("", "Neem", "  A shade TREE, under 6 m\n", "छाया वाला पेड़, café 🌳", "Dry, rocky ground. " * 200)


class OnnxCopy:
    """Safe to share between threads. Its own do not survive a fork, so load it afterwards."""

    def __init__(self, folder: Path) -> None:
        # The official builds report their use to their maker unless this is set before the import.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = min(MOST_THREADS, os.cpu_count() or 1), 1
        # Between queries they sleep, and leave the processor to the rest of the page.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def encode(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        vector = self._session.run(None, {"ids": ids})[0][0]
        return np.asarray(vector / np.linalg.norm(vector), dtype=np.float32)


def export(model: Any, folder: Path) -> None:
    """Write the copy of a sentence-transformers model. The folder appears whole or not at all."""
    unfinished = folder.with_name(f"{folder.name}.unfinished-{os.getpid()}")
    unfinished.mkdir(parents=True, exist_ok=True)
    try:
        _write(model, unfinished)
        copy = OnnxCopy(unfinished)
        expected = model.encode(list(PROBES), normalize_embeddings=True, show_progress_bar=False)
        if not np.allclose([copy.encode(text) for text in PROBES], expected, rtol=0, atol=TOLERANCE):
            raise ValueError("its vectors differ")
        # Another process may have got there first.
        with suppress(OSError):
            unfinished.rename(folder)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def _write(model: Any, folder: Path) -> None:
    import onnx
    import torch
    from tokenizers import Tokenizer

    class OneText(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: Any) -> Any:
            return self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})["sentence_embedding"]

    tokenizer = Tokenizer.from_str(model.tokenizer.backend_tokenizer.to_str())
    tokenizer.no_padding()
    tokenizer.enable_truncation(model.max_seq_length)
    tokenizer.save(str(folder / "tokenizer.json"))
    # The tracer warns of branches that it fixes in place. The probes show whether any of them mattered.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            OneText().eval(),
            (torch.tensor([tokenizer.encode("a small shade tree").ids]),),
            str(folder / "model.onnx"),
            input_names=["ids"],
            dynamic_axes={"ids": {1: "length"}},
            dynamo=False,
        )
    # Weights in a file of their own are mapped into memory, and so shared between processes.
    onnx.save(onnx.load(folder / "model.onnx"), folder / "model.onnx", save_as_external_data=True, location="weights")
