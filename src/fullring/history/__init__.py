"""The hand record."""

from fullring.history.record import RECORD_VERSION, HandRecord, RecordedAction, RecordedPlayer, RecordedPost

__all__ = ["RECORD_VERSION", "HandRecord", "RecordedAction", "RecordedPlayer", "RecordedPost"]
