from tests.live_room import live_server, party

__all__ = ["live_server", "party"]
