"""The hand record, its replay, and its file formats."""

from fullring.history.files import BadFile, read_file, read_text
from fullring.history.phh_writer import write_phh, write_phhs
from fullring.history.record import (
    RECORD_VERSION,
    BadHand,
    HandRecord,
    RecordedAction,
    RecordedPlayer,
    RecordedPost,
    seen_by,
)
from fullring.history.replay import Replay, replay
from fullring.history.stars.writer import write_pokerstars

__all__ = [
    "RECORD_VERSION",
    "BadFile",
    "BadHand",
    "HandRecord",
    "RecordedAction",
    "RecordedPlayer",
    "RecordedPost",
    "Replay",
    "read_file",
    "read_text",
    "replay",
    "seen_by",
    "write_phh",
    "write_phhs",
    "write_pokerstars",
]
