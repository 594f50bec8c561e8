"""What an agent may do, and how the library learns. Hooks import this, so it imports nothing."""
