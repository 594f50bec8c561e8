"""The MCP front end: `skill_manage` on stdio."""
