from tests.joining.conftest import places

__all__ = ["places"]
