import os
import signal

from hypothesis import HealthCheck, settings

# NumPy's idle threads spin, on the core that the other half of the tests needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A job in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
