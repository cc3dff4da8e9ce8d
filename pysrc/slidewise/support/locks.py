"""The one lock for whatever the package's threads share."""

import os
from threading import RLock

# With a single lock, two threads can never each hold what the other wants.
shared_state = RLock()

# A fork copies only the thread that calls it. If another held the lock, the child would wait for it for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=shared_state.acquire, after_in_parent=shared_state.release, after_in_child=shared_state.release
    )
