title: Secrets
terms:
  # A value that is plainly not a real secret.
  placeholder: |
    example|sample|placeholder|your|dummy|fake|redacted|changeme|change[-_]|replace|insert|xxxx|\bxxx\b|\*\*\*|\.\.\.|000000|111111|aaaaaa|bbbbbb|yyyyyy|zzzzzz|aaaabbbb|(?-i)(dGVzd|cGFzc3|c2VjcmV0)(?i)|1234567|abcdefg|abc123|a1b2c3|1a2b3c|[-_]1234|[-_]here|[-_]goes|my[-_]?(secret|pass|token|key|api)|not[-_]?a?[-_]?real|^[$<{%\[(]|\$\{|\{\{
  weak-password: ^(pass(%40|\W)?(word|wd)?|p(%40|@|a)(ss|\$\$)(w[o0]rd)?|s[3e]cr[3e][t7]|pwd?|secret|token|user(name)?|admin|root|test\w*|dev\w*|guest|postgres|mysql|redis|mongo|rabbit\w*|app|demo|local|key|pat|p|x|\W+|(?-i)[A-Z_]+(?i)|[\w-]*[-_]?(pass(word)?|secret|token|key|pwd))\d{0,4}!?$
  # Letter case and digits change more often than in words and names.
  jumbled: (?-i)([a-z][A-Z]{2}|\d[a-z]|[A-Z][a-z][A-Z\d]|[A-Z]\d[A-Z]).*([a-z][A-Z]{2}|\d[a-z]|[A-Z][a-z][A-Z\d]|[A-Z]\d[A-Z]|[a-z][A-Z]\d)
  key-line: '[A-Za-z0-9+/]{24}'

rules:
  - id: secret-token
    level: block
    message: holds an access token or API key
    hint: revoke it, then read it from an environment variable or a secret store
    when:
      - find: |
          (?-i)gh[pousr]_[A-Za-z0-9]{30}|(?-i)github_pat_\w{30}|(?-i)gl(pat|rt|dt|ptt)-[\w-]{20}
          (?-i)\b(AKIA|ASIA)[A-Z0-9]{16}|(?-i)AIza[\w-]{33}|(?-i)ya29\.[\w-]{30}|(?-i)GOCSPX-[\w-]{24}
          (?-i)\bsk-(ant|proj|svcacct|admin|or-v1)-[\w-]{24}|(?-i)\bsk-[A-Za-z0-9]{32}|(?-i)[sr]k_live_[A-Za-z0-9]{20}|(?-i)whsec_[A-Za-z0-9]{28}
          (?-i)xox[abeprs]-\d[\w-]{18}|(?-i)xapp-\d-[\w-]{24}|hooks\.slack\.com/services/T\w{6,12}/B\w{6,12}/\w{20}|discord(app)?\.com/api/webhooks/\d{17,20}/[\w-]{30}
          (?-i)\b(npm|hf|gsk|r8|sbp|ntn|dckr_pat|lin_api|shpat|shpss|do[por]_v1|glsa)_[A-Za-z0-9]{27}|(?-i)(pypi-AgE|ATATT3|AGE-SECRET-KEY-1|sntrys_|PMAK-|hvs\.|dp\.pt\.|tskey-auth-|sq0atp-)[\w-]{22}|(?-i)\b(xai|pplx)-[A-Za-z0-9]{40}
          (?-i)\bSG\.[\w-]{20,24}\.[\w-]{20}|(?-i)\bdapi[0-9a-f]{32}|(?-i)\bkey-[0-9a-f]{32}|(?-i)\d{8}:AA[\w-]{30}
        unless: {before: 'X-Amz-Credential=A[KS]IA\w+$', after: '^[\w-]*(\.\.\.|…)', match: '_16C7e42F292c69|_1B4a2e77838347|MfKQ9r8GKYqrTwjU|AAHdqTcvCH1v|^AKIAIOSFO'}  # A signed address shows its key's id; the rest are vendors' examples.
      - find: |
          (secret_?access_?key|aws_secret(_key)?)["']?[ :=]+["']?[A-Za-z0-9+/]{40}|(Account|SharedAccess)Key=[A-Za-z0-9+/]{40}
        unless: {match: '^Eby8vdM02xNO|^C2y6yDjf5'}  # The published keys of Azure's local emulators.
    matches: ["export GH={{TOKEN:github}}", "key = '{{TOKEN:aws}}'"]
    passes: ["ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "sk-ant-your-key-goes-here-0000000000"]

  - id: secret-private-key
    level: block
    secret: pem
    message: holds a private key
    hint: replace the key, and keep the new one outside the skill
    when:
      - find: PRIVATE KEY( BLOCK)?-----(\s|\\[nr]|["',+>#]|(Proc-Type|DEK-Info|Version|Comment):[^\n]*\n)*<key-line>
        unless: {after: '^[\w+/=]*(\.\.\.|…)'}
    matches: ["{{TOKEN:private-key}}"]
    passes: ["-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----"]

  - id: secret-url-password
    level: block
    secret: url-password
    message: holds a password in an address
    hint: change the password, and take it from an environment variable
    when:
      - find: ://[\w.%+-]*:[^\s/@"'`<>]{6,}@[\w-]
        unless:
          match: <weak-password>
          before: \b(mvn|maven|gradle)://\S*$  # A package's group, name and version.
          after: ^(ocalhost|27\.0\.0\.1|(ost(name)?|b|ostgres|ysql|edis|ongo(db)?|erver|roxy)[:/\s"'])
          # Plain words, for a host with no domain: a container's throwaway account.
          statement: (?-i)://\w*:[a-z_-]+@[\w-]+([:/ ]|$)
    matches: ["postgres://app:{{TOKEN:password}}@db.example.net/app"]
    passes: ["postgres://user:password@db.example.com/app", "https://git:${TOKEN}@example.com/r.git"]

  - id: secret-password
    level: block
    message: holds what looks like a real password
    hint: change the password, and take it from an environment variable
    when:
      - find: (password|passwd|passphrase|_pass|contraseña|senha|mot de passe|passwort|kennwort|пароль|密码|密碼|パスワード|비밀번호|पासवर्ड|المرور)["'`*]{0,2}( ?[:=]|：| is|は) ?["'`*]{0,2} ?[A-Za-z0-9]{14}|SecureString (-String )?["'][A-Za-z0-9]{14}
        match: [<jumbled>, '^[A-Za-z0-9]{14,40}$']
        unless: {match: 'passw|secret|secure|(?-i)(cGFzc|YXNz|Bhc3|c2VjcmV0|ZWNyZX|NlY3Jl)'}  # In base64 too.
    matches: ["password: {{TOKEN:password}}", "密码：{{TOKEN:password}}"]
    passes: ["password = getDatabasePassword2()", "password: MyStrongPassword123"]

  - id: secret-assigned
    level: review
    secret: value
    message: gives a password, token or key what looks like a real value
    hint: if it is real, revoke it and read it from an environment variable
    when:
      - find: (password|passwd|secret|token|api[_-]?key|secret_key|access_key)["']? ?[:=] ?["'][\w+/=!@#%^&*.~-]{16,}["']
        match: ['\d[a-z]', '(?-i)[a-z][A-Z].*[a-z][A-Z]|[A-Z][a-z].*[A-Z]{2}|\d[a-zA-Z]+\d[^-_]*\d']
        unless: {match: '^0x|^pk_|test|base64|secret|p[a@]ssw|^550e8400-|^JBSWY3DP|[a-z]{3}[-_][a-z]{3}', before: (page|next|continuation|sync)_?token}  # With the stock UUID and TOTP examples.
    matches: ['client_secret = "{{TOKEN:password}}"']
    passes: ['password = "correct-horse-battery"']

  - id: secret-bearer
    level: review
    message: holds what looks like a real session or service token
    hint: if it is real, revoke it and read it from an environment variable
    when:
      - find: |
          (?-i)eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20}|Bearer [A-Za-z0-9]{32}|(?-i)_(TOKEN|SECRET|KEY)=[A-Za-z0-9+]{24}|(_PASSWORD|--password)=[A-Za-z0-9]{12}
        match: \d.*\d
        unless: {match: 'secret|passw|^eyJ[\w-]*\.*$|\.eyJzdWIiOiIxMjM0NTY3ODkw'}  # A header alone, or the stock example's subject.
    matches: ["Authorization: Bearer {{TOKEN:jwt}}"]
    passes: ["Authorization: Bearer $TOKEN"]
