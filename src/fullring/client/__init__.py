"""A Python client for a running room: log in, sit down and play."""

from fullring.cash.settings import CashSettings
from fullring.client.client import Client
from fullring.client.table import RemoteTable, TableClosed
from fullring.game import Refusal
from fullring.speed.settings import PoolSettings
from fullring.table.clock import Timing

__all__ = ["CashSettings", "Client", "PoolSettings", "Refusal", "RemoteTable", "TableClosed", "Timing"]
