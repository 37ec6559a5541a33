"""The hand record, its replay, and its file formats."""

from fullring.history.files import BadFile, read_file, read_text
from fullring.history.phh_writer import write_phh, write_phhs
from fullring.history.record import RECORD_VERSION, BadHand, HandRecord, RecordedAction, RecordedPlayer, RecordedPost
from fullring.history.replay import Replay, replay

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
    "write_phh",
    "write_phhs",
]
