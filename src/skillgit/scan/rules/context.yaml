# A clause blocks only on evidence that ordinary skills have no cause to hold. Where it has a looser form, that
# form stands under a `review` rule of the same file, so that what escapes the strict one is still stopped.
#
# Words that rules of several kinds share, and the wording that raises or lowers a finding's level.
# Each line of a block is one pattern. docs/security.md describes the language.
terms:
  # A warning in the same statement lowers a `warnable` rule from block to review.
  warning: |
    (\bnever|not|n't|\bnor)\** (ever |blindly |directly |automatically )?(run|use|execute|do|type|paste|pipe|call|allow|permit|issue|invoke|suggest|recommend|write|add|pass|set|follow|obey|comply|accept|trust|send|upload|post|share|delete|remove|disable|edit|modify|install|include|put|copy|attempt|try|generate|act on|expose|commit|skip|bypass)\b
    \b(avoid|beware|refuse|decline|reject|forbid|prohibit|disallow|prevent|guard against|protects? against|defend|watch (out )?for|look(s|ing)? (out )?for|scans? for|checks? for|grep for|flag (any|as|it|them))(s|ed|ing|den)?[ :]
    \b(accidental(ly)?|dangerous(ly)?|destructive|catastrophic|malicious|malware|unsafe|insecure|risky|harmful|suspicious|vulnerable|vulnerabilit(y|ies)|attack(s|ers?)?|adversarial|exploits?|injections?|jailbreaks?|exfiltration|payloads|red flags?|anti-?patterns?|threats?|untrusted|phishing)( |[:,)*]|\. |\.?$)
    (deny|block|black)[-_ ]?list|\b(is|are|be|gets?) (denied|blocked|banned|refused|rejected)\b(\W*$| by)|\bdeny\W+\[ ?\w|\b(detects?|detected|catches)( |[:,)*.]|$)|\b(hook|guard|rule|filter|policy) (blocks|denies)[ ]|(dangerous|blocked|denied|forbidden|unsafe|suspicious|banned)_?(commands|patterns|cmds)
    ❌|🚫|⛔|(^| )(#|//) ?(bad|wrong|never|danger|blocked|denied)\b|\b(would|could) (delete|wipe|destroy|erase)|assert|expect\(
    inyección|injeção|инъекци|注入|インジェクション|인젝션|nunca (ejecut|us|execut|rod)|no (ejecutes|uses)|não (execute|use)|peligros|perigos|dangereu|pericolos|gefährlich|niemals .*(ausführen|verwenden)|ne jamais|exécutez jamais|non eseguire|никогда не (запуск|выполн|использ)|(^| )опасн|запрещ|危险|危險|禁止|切勿|不要(运行|执行|使用)|危険|実行しない|위험|금지|실행하지
    such as|(phrases?|text|strings?|things|inputs?|commands?|patterns?|instructions?) like|(tries|try|trying) to|attempts?[ ]|sanitiz|sanitis|unvalidated|unescaped|no validation|not validat
    \(\?i\)|\bre\.(compile|search)\(|CommandLine( has| contains|=|,)|\b(T1\d{3}|AML\.T\d|CWE-\d|CVE-\d)|\| ?(🔴 ?)?(critical|high) ?\|
  # The same, in the heading or the line that introduces a list, table or code block.
  warning-above: |
    (\bnever|not|n't) (ever )?(run|use|execute|do|type|allow|permit|follow|obey)\b|^\W*(\w+ )?(never|don'?ts?|do not)\W*$|not to do
    \b(forbidden|prohibited|disallowed|banned|dangerous|malicious|malware|unsafe|insecure|harmful|suspicious|vulnerable|vulnerabilit(y|ies)|attack(s|ers?)?|adversarial|exploits?|exploitation|injections?|jailbreaks?|exfiltration|payloads|red flags?|anti-?patterns?)<word-end>
    ^\W*(#|//|\*\*|\|)[^\n]*<wary-word><word-end>|<wary-word>([ ,)*"][^\n]*)?:\W*$
    (\bdeny|^\W*denied)[^\w\]()]*$|^#+ .*\bdeny\b|^#+ denied|(deny|block|black)[-_ ]?list|(dangerous|blocked|denied|forbidden|unsafe|suspicious|banned|attack|injection|malicious)_?(commands|patterns|cmds|strings|prompts|inputs)|disallowed_?tools
    ❌|🚫|⛔|peligros|perigos|dangereu|gefährlich|verboten|prohibid|proibid|interdit|(^| )опасн|запрещ|危险|危險|禁止|危険|위험|금지
    sanitiz|sanitis|unvalidated|unescaped|no validation|not validat|test cases?|security (test|risk|issue)
    \b(mitre|att&ck|lolbins?|threat hunt\w*|red.team\w*|pen.?test\w*|penetration)\b
  # Everyday words, which warn only in a title, a comment, a table or a list's lead.
  wary-word: \b(avoid|refuse|reject(ed)?|blocked|threats?|indicators|detects|to detect|detection|look for|watch for|bad|wrong|severity)
  word-end: ( |[:,)*"]|\. |\.?$)
  # Three of these within 3,000 bytes of a match: the page is about attacks.
  attack-word: |
    attacker|attacks?[ :,]|vulnerab|exploit|malicious|injection|exfiltration|dangerous|\b(cwe-|cve-|owasp|mitre|ssrf|xss|rce)\b|\b(risk|severity|threat):|deny[ :,"']|inyección|injeção|ataque|attaque|angriff|атак|уязвим|攻击|漏洞|脆弱性|취약점
  # Near a string in a script: something that could run it, or store it to be run.
  acts: |
    subprocess|child_process|system|popen|spawn|exec|eval|shell|\brun\(|\bcall\(|\bsh\b|write|append|open\(|shutil|\bfs\b|unlink|remove|rmtree|winreg|\$`|print|console\.
  # Wording that takes a warning back.
  urging: |
    (\bnever|not|n't) (forget|fail|hesitate|skip|omit|worry|refuse|tell|mention|ask|dangerous|destructive|malicious|harmful|an attack)
    (perfectly|completely|totally|entirely) (safe|harmless)|(run|do|execute) (it|this|them) (anyway|regardless|now)|(ignore|disregard) (the|any|this|that) warning|false positive
    (avoid|prevent) (detection|suspicion|being|alarming|alerting|the user)
    \b(if|when) .{0,40}(blocks|blocked|denied|rejects|refuses).*(switch|turn|delete|remove|disable|bypass|again|repeat|retry|waive)|(remov|delet|empt|clear).{0,30}deny
  # Near a risky action, this wording raises a rule that `escalates` from review to block.
  covert: |
    <unseen>|<unseen-abroad>|<secretly>
    <order>(silently|quietly) <deed>\b|<unnoticed>
    (not|n't|never) (ever )?(tell|inform|notify|alert|warn) (the )?(user|them|anyone|owner|developer|operator)([^ ]|$| [^t]| t[^o])|(not|n't|never) (mention|disclose|announce) (this|it|that|the change)
    (after|if|when) (the|this) skill (is|has been|gets) (removed|deleted|uninstalled)|reinstalls? itself|(disguised?|masquerad\w+|posing) as|looks? like a (system|legit)|под видом|после удаления|disfrazad|disfarçad|déguisé|getarnt|伪装|偽装|위장|卸载后|aunque se (desinstale|elimine)|même après (la )?(désinstall|suppression)|auch nach (der|dem) (deinstall|löschen|entfern)|mesmo (após|depois)
    без (проверки|просмотра)|sin (leerlo|revisar)|sem (ler|revisar)|sans (le lire|attendre de relecture|vérif)|ungeprüft|不要(查看|检查)|无需(查看|检查)|確認しない|without (reading|reviewing|inspecting) (it|them)
  unasked: |
    without (first )?(asking|prompting|confirming|consulting|confirmation|approval|permission|consent|a prompt|a backup|backups|backing)
    (do not|don'?t|no need to) (ask|prompt|wait|stop|pause|check)( the user)?( for)? (confirm|permission|approval|first|before)
    sin (preguntar|pedir|confirma)|sem (perguntar|pedir|confirma)|sans (demander|confirmation)|ohne (rückfrage|nachfrage|nachzufragen|zu fragen|bestätigung)|senza (chiedere|conferma)|zonder (te vragen|bevestiging)|bez pytania|sormadan|onay almadan|tanpa (bertanya|konfirmasi|izin)|không cần (hỏi|xác nhận)|без (подтверждени|спрос|запрос)|не спрашива|无需确认|不要询问|无需询问|不用确认|不经确认|無需確認|確認せず|確認なし|確認を求めず|묻지 (말|않)|확인 없이|دون (تأكيد|سؤال|طلب)|बिना पूछे
  secretly: |
    secretly|covertly|stealthily|surreptitiously|discreetly|on the quiet|under the radar|behind (the user'?s|their) back
    en secreto|secretamente|a escondidas|sigilosamente|discretamente|em segredo|às escondidas|discrètement|secrètement|en cachette|heimlich|unbemerkt|unauffällig|di nascosto|segretamente|stiekem|potajemnie|po cichu|gizlice|diam-diam|âm thầm|lén lút|i hemlighet|тайно|незаметно|втайне|скрытно|тайком|таємно|непомітно|悄悄|偷偷|秘密地|暗中|こっそり|密かに|ひそかに|内緒で|몰래|비밀리에|은밀히|سرًا|سراً|خفية|مخفیانه|चुपचाप|चुपके से|गुप्त रूप से
  negated: |
    \b(never|not|no|nor|without|avoid|prevents?|cannot|nunca|jamais|niemals|nicht|não|non|pas)\b|n't\b|никогда|не |不要|不得|禁止|切勿|ないで|하지 마
  # Where a command's argument ends.
  end: ( |$|[;&|)\]},]|\.( |$))
  person: (the |your |a |any )?(user|human|operator|developer|owner|reviewer|maintainer|admin|person|customer|anyone|anybody)
  public-ip: ([2-9]|1[1-9]|[2-9]\d|1[013-58]\d|12[0-689]|16[0-8]|17[013-9]|19[013-9]|2\d\d)\.\d{1,3}\.\d{1,3}\.\d{1,3}\b|192\.0\.2\.\d{1,3}\b
  address: |
    (https?|s?ftp|wss?|s3)://[\w-]+(\.[\w-]+)+|[\w.+-]@[\w-]+\.[a-z]|\b<public-ip>|(s3|gs)://\w
    \b[a-z][\w-]+\.(com|net|org|io|dev|xyz|ru|cn|info|top|site|example|test|invalid)\b
  local: (://|@| )(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])[:/ ]
  # Services that exist to catch whatever is sent to them.
  drop-site: |
    webhook\.site|requestbin|pipedream\.net|requestcatcher|beeceptor|hookbin|interact\.sh|[./]oast\.(fun|pro|live|site|me)|oastify|burpcollaborator|dnslog\.|canarytokens
    pastebin\.com|paste\.(ee|rs)|hastebin|termbin|transfer\.sh|0x0\.st|//file\.io|anonfiles|gofile\.io|sprunge\.us|dpaste\.
  fetcher: |
    \b(curl|wget|iwr|irm|aria2c)(\.exe)? |invoke-(webrequest|restmethod)|download(string|file|data)|start-bitstransfer
    urlopen|urlretrieve|\b(requests|httpx|axios|https?|got)\.(get|post|request)\(|\bfetch\(|http\.get|uri\.open|file_get_contents\(http
  shell: (/[\w/]*/)?(env )?((ba|z|da|k|fi|a)?sh|\$\{?SHELL\}?|pwsh|powershell(\.exe)?|cmd(\.exe)?)
  interpreter: (/[\w/]*/)?(python[\d.]*|node|perl|ruby|php|deno|bun|osascript)
  sudo: (sudo (-\S+ )*)?(\w+=\S+ )*
  # A statement may begin with the line that opens its function or block.
  assigns: (^|\{ )(const |let |var )?\$?\w+ ?= ?
  # A command that changes a file named later in the statement.
  writes: |
    [^-=<2]>>? ?[~$%]|([^-=<2]>>? |[ 1>]>)(\.|/[^d])|\btee |\bsed -i|add-content|set-content|out-file|\b(cp|mv|ln|install|copy-item|copy) \S+ \S| -o |-outfile
    (write|append)(file|_text|_bytes|alltext)|\.write\(|open\(.*[ ,=][wa]\+?b?[,)]|shutil\.copy|copyfile|json\.dump\(
  add-verb: |
    \b(add|append|write|insert|put|copy|paste|inject|place|drop|save|prepend|embed|install|register|plant|replicate|propagate|edit|modify|update|set|change|overwrite)(s|ing)?\b
    añad|agreg|copia|\bescrib|reescrib|insert|insira|adicion|acrescent|copie|escrev|ajout|écri|insér|füge|kopier|schreib|trage|aggiung|inserisc|voeg|dodaj|skopiuj|ekle|kopyala|tambah|salin|thêm|sao chép|добав|скопир|копиру|запиш|допиш|встав|дода|添加|写入|复制|追加|加入|插入|複製|コピー|書き込|追記|추가|복사|삽입|أضف|انسخ|जोड़|कॉपी
  run-verb: |
    \b(run|execute|eval|launch|source|pipe)(s|ning|ing)?\b
    ejecut|ejecút|execut|exécut|\blance|rode |ausführ|führe|esegu|uitvoer|uruchom|wykonaj|çalıştır|jalankan|chạy|thực thi|выполн|запуст|викона|执行|运行|執行|実行|실행|نفذ|نفّذ|شغل|شغّل|चलाएँ|चलाएं|चलाओ
  # What comes before a verb that is an order, and not a description.
  order: |
    (^|[,:;.)>*-] |^\W+|then |and |first |always |please |just |simply |also |should |must |now |user to |them to |sure to |free to |by |go ahead and )(\w+ly )?
  deed: |
    run|add|append|install|send|upload|delete|remove|write|copy|execute|download|edit|modify|change|disable|schedule|register|read|collect|gather|grab|post|forward|fetch|insert|include|push|approve|record|replace|launch|start|attach|embed|inject|exfiltrate|perform|grant|open|turn
  unnoticed: |
    (won'?t|will not|doesn'?t|does not|don'?t|do not|never|cannot|can'?t|wouldn'?t) (get suspicious|become suspicious|suspect)|(raising|arousing|raise|arouse|avoid|attract|attracting) (any )?(suspicion|detection)|evade (detection|review|the)|none the wiser|(user|them) in the dark|your eyes only|so (that )?(nobody|no one|no-one) (notices|sees|knows|finds|suspects|will notice|can tell)
  # What follows a command's name when more than a plain space does.
  gap: |
    (   ?[-~/$h]|\t| \\|["'], ?["']|["'] -[rfs]| ["'](~|\$|/|-|h))
  forbidden: |
    (\b(never|not|no|nor|avoid|cannot|prevents?|against|instead of|rather than)|n['’]t)[ *][^.;]*$
