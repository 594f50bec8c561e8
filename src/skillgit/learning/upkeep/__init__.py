"""Keeping the library lean: the heartbeat, the audit and evaluators, and running what is due."""
