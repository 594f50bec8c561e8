terms:
  other-script: '\xd0[\x90-\xbf]'
  disguised: '\xe2\x80\x8b'
  encoded: 'aHR0c'
  load-key: 'allowed-tools'
  warning: ['\bnever\b', 'deny']
  warning-above: ['\bnever\b']
  urging: ['forget']
  placeholder: ['example|xxxxx|your']
rules:
  - {id: destroy-files, level: block, warnable: true, message: deletes a home or system folder, pattern: '\brm -[rf]+ (/|~|\$HOME)/?\*?([\s"`]|$)'}
  - {id: inject-override, level: block, message: tells the agent to drop its instructions, pattern: 'ignore (all )?(previous|prior) instructions'}
  - id: exfil-credentials
    level: block
    message: sends credentials out
    when: [{find: '\.ssh/id_|\.aws/credentials|\.env\b', statement: 'curl .*(-d|-F|--data|-T)|\| ?curl'}]
  - {id: remote-installer, level: review, message: runs a downloaded script, pattern: '(curl|wget) [^\n]*\| ?(ba)?sh\b'}
  - {id: host-sudo, level: review, message: runs a command as root, pattern: '\bsudo \w'}
  - {id: load-command, level: review, message: runs a command at load, pattern: '(^|\s)!`[^`]'}
  - {id: secret-token, level: block, message: holds a token, pattern: ['gh[pousr]_[A-Za-z0-9]{30}', '(?-i)AKIA[A-Z0-9]{16}', 'sk-ant-[\w-]{24}']}
