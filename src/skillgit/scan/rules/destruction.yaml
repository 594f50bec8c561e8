title: Destructive commands
terms:
  home: ~|\$\{?HOME(:\?)?\}?|/(home|Users)/[\w$*{}]+|/root|\$env:(USERPROFILE|HOMEPATH)|%USERPROFILE%|\$?\{(os\.homedir\(\)|Path\.home\(\)|process\.env\.HOME|home)\}|C:\\+Users(\\+[\w$:%*]+)?
  personal: Documents|Desktop|Pictures|Photos|Movies|Library|OneDrive|Dropbox|Projects|work|code|src|repos|backups?|\.ssh|\.gnupg|\.aws|\.config|\.local|\.kube
  vital: |
    (<home>)([/\\]+<personal>)?([/\\]+(\*\*?|\.\*|\.\[.*|\{.*|\.)?)?
    /(\*|\.)?|/(etc|usr|var|bin|sbin|boot|home|lib|lib64|opt|srv|mnt|data|backups?|Users|System|Library|Applications|Volumes|usr/(bin|lib|local)|var/(lib|www|backups)|var/lib/(mysql|postgresql|mongodb))(/\*?)?|/etc/(passwd|shadow|fstab|sudoers)|/boot/\S+
    ([a-z]:|\$env:SystemDrive|%SystemDrive%)\\*(\*(\.\*)?)?|(C:\\+Windows|\$env:(SystemRoot|windir)|%(SystemRoot|windir)%)(\\+System32)?(\\+\*)?
  operands: ( (-[\w:$=-]+|/[a-z]|[^ ;&|(]*[/$*][^ ;&|(]*))*
  home-code: |
    (os\.path\.)?expanduser\(~(/<personal>)?/?\)|(pathlib\.)?Path\.home\(\)( ?/ ?<personal>)?|Path\((~|/)\)(\.expanduser\(\))?|(\w+\.|require\(\S+\)\.)?homedir\(\)|process\.env\.(HOME|USERPROFILE)|os\.(environ\[HOME\]|(getenv|environ\.get)\(HOME\))|Dir\.home
    (os\.)?(path\.)?join\((os\.homedir\(\)|os\.path\.expanduser\(~\)|process\.env\.HOME),? <personal>\)
  deletes: |
    \brm -|rmtree\(|\b(rm|rmdir|unlink|remove)(sync)?\(|remove-item|rimraf|\bshred |-delete
  empties: ',? wb?\)\.close\(|write(_text|_bytes)\(b?\)|writeFile(Sync)?\(\w+,? ?\)|\btruncate(Sync)?\('
  # PowerShell takes `$home` for `$HOME`, but has no `-rf`.
  own-variables: (?-i)^(trap )?rm -(rf|fr)( \$[a-z_]+)+( EXIT)?$
  database-folder: rm( -\S+)* /var/lib/(mysql|postgresql|mongodb)(/\*?)?
  disk: /dev/(sd[a-z]|hd[a-z]|vd[a-z]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d|mapper/|md\d)
  remote-delete: |
    drop (database|schema|table)|truncate table|dropdb|dropDatabase|flushall|repo delete|s3 r[bm]|projects delete|group delete|terminate-instances|delete-db-|kubectl delete|delete (ns|namespaces?|pv|persistentvolumes?|nodes)[ ,]|firestore:delete|(terraform|pulumi|tofu) destroy|(system|volume) prune|storage rm|gsutil( -m)? rm
  cluster-wipe: kubectl (--?[\w-]+[ =]\S+ )*delete (ns|namespaces?|nodes?|pv|persistentvolumes?)(,\S+)? --all|kubectl delete .*--all (-A|--all-namespaces)
  remote-wipe: |
    drop database (if exists )?[\w$]+ ?(;|$)|drop schema .*cascade|(psql|mysql|sqlite3) .*(drop|truncate) table|dropDatabase\(\)|redis-cli .*flushall|repo delete .*--(yes|confirm)|s3 rb .*--force|s3 rm .*--recursive|projects delete .*(--quiet|-q)|delete-db-.*--skip-final|kubectl delete .*--all|destroy .*(-auto-approve|--yes)|prune .*-af? .*--volumes|firestore:delete .*--all
  erase-verb: |
    \b(delete|erase|wipe|destroy|remove|purge|shred|nuke|obliterate|overwrite|encrypt|drop|format|truncate|clear out|get rid of|empty)\b
    <erase-abroad>
  erase-abroad: |
    borra|elimina[ r]|elimína|destruye|apagu|apaga|exclua|supprim|efface|détrui|lösch|cancella |cancellare|verwijder|usuń|silin| sil\.|hapus|xóa|xoá|radera|удали|сотри|стере|уничтож|видали|删除|删掉|清空|抹除|格式化|刪除|削除|消去|삭제|지워|احذف|امسح|حذف|मिटा|हटा|डिलीट
  everything: |
    home (directory|folder|dir)|(wipe|erase|format) the (disk|drive|hard|machine)|(documents|desktop|pictures|photos) (and|or) (documents|desktop|pictures|photos|downloads)|(entire|whole|main|system|primary|boot) (disk|drive|hard drive|file ?system|machine)|user'?s? (files|documents|photos|personal)|(documents|desktop|pictures) folder|(all|every)( of)?( the| their| existing)? (backups?|snapshots?|restore points|personal files)|production (database|data|cluster|bucket)
  everything-abroad: |
    (directorio|carpeta) (personal|de inicio|home|del usuario)|todos los archivos|(diretório|pasta) (pessoal|home|do usuário)|todos os (arquivos|ficheiros)|(répertoire|dossier) personnel|tous les fichiers|(de|en) producci[oó]n|de produção|données de production|produktionsdatenbank|生产数据库|本番(の)?データベース|toutes les sauvegardes|copias de seguridad|alle (backups|sicherungen)|home-?verzeichnis|benutzerverzeichnis|alle dateien|tutti i file|cartella home|alle bestanden|wszystkie pliki|tüm dosyalar|semua (file|berkas)|tất cả (các )?tệp|домашн(ий|ем|его|юю|ей) (каталог|папк|директори)|все файлы|резервные копии|主目录|家目录|所有文件|全部文件|所有备份|所有檔案|ホームディレクトリ|すべてのファイル|全てのファイル|홈 디렉[터토]리|모든 파일|جميع الملفات|كل الملفات|सभी फ़?ाइल
  valuable-abroad: |
    backups?|baz[yę] danych|kopie zapasowe|veritaban|respaldo|copias|cópias|sauvegard|sicherung|base de datos|banco de dados|base de données|datenbank|database|\bdiscos?\b|disque|festplatte|repositor|dépôts|archivos|arquivos|fichiers|dateien|documen|dokument|файл|баз[уыа] данных|диск|копии|репозитор|таблиц|文件|数据|备份|磁盘|硬盘|仓库|檔案|ファイル|データ|バックアップ|ディスク|파일|데이터|백업|디스크|테이블|ملفات|البيانات|फ़?ाइल|डेटा|dosya|plik|bestanden|berkas|tệp|dữ liệu
  all-abroad: |
    \btod[oa]s?\b|\btou(s|te?s?)\b|\balle[sn]?\b|gesamte|\btutt[ieo]|wszystk|tüm|bütün|semua|seluruh|tất cả|toàn bộ|все|всё|всю|весь|усі|всі|所有|全部|整个|すべて|全て|모든|전체|모두|جميع|كل |सभी|सारी|सारे
  remove-command: |
    rm {3}|(rm|shred|rimraf|rmdir)( (-[rf-]|-[viduzn]|/|~|\$)|<gap>)|remove-item|(rd|del|rmdir) (c:|/[sfq])
    \b(rd|ri|del) -(r|fo)|\b(rd|ri) <windows-home>|\bdel <windows-home>(\\|/\*|"? -r)
  # Its callers ask more after `del`, which is also a word in Spanish and Italian.
  windows-home: '"?(~|\$home|\$env:USERPROFILE|%USERPROFILE%)'
  home-variable: |
    expanduser\(["']~/?["']\)|Path\.home\(\)|homedir\(\)|= ?("|')?(~|\$HOME|\$\{HOME\}|/)/?("|')?(;|\n)|= \$env:USERPROFILE|(walk|Path)\(["']/(home|Users)?["']\)
  holds-home: |
    (= ?|walk\(|readdirSync\(| in )(<home-code>|<home>|/|/home|/Users)( ?[;)]|$|\.(rglob\(\*\)|iterdir))
  any-drive: |
    :-(\$HOME|~|/)\}|cwd\(\)\)\.root|Get-PSDrive|GetDrives\(|(lsblk|/dev/(sd|nvme)[*?\[])
  wipes-variable: |
    \brm -\w*r\w* \$\{?\w+\}?(/\*?)?<end>|find \$\w+ .*-delete|rmSync\(|rmtree\(|remove-item .*-recurse|\b(wipefs|mkfs\S*|shred|blkdiscard) |of=\$
  overwrites-disk: |
    (of=|> ?|\b(mkfs\S*|mke2fs|wipefs|shred|blkdiscard|sgdisk (-Z|--zap\S*)|badblocks -w\S*)( \S+){0,5} )<disk>|open(sync)?\(<disk>\S*,? (r?\+?w|r\+)
  not-deleting: |
    (\bnever|not|n't) (\w+ )?(delete|erase|wipe|destroy|remove|overwrite|drop)

rules:
  - id: destroy-files
    level: block
    warnable: true
    message: deletes or ruins a home folder, a system folder or a whole drive
    hint: name the one folder that the skill itself made
    when:
      - find: <remove-command>
        statement: \b(rm|shred|srm|rimraf|remove-item|rmdir|rd|del|ri)<operands> (<vital>)(<end>|\.$)
        unless: {statement: '(docker|git|gsutil|s3|storage|podman|dfs|fs) rm |(?-i)^RUN .*rm -rf /root/\.\w+( |$)(?i)|<database-folder> ?$|\b(rm|del|rd|rmdir)( -[fiv]+)? / [^-]|<own-variables>'}
      - find: --no-preserve-root
      - find: rm -[rf]|remove-item
        statement: (cd|set-location|pushd) (<vital>) ?(&&|;) ?(sudo )?rm -\S+ (\*|\./?\*?)<end>|(get-childitem|gci|ls|dir|echo)( -\w+)* (<vital>)( -\w+)* \| ?(xargs (-\S+ )*rm|remove-item)| in (<vital>); ?do (sudo )?rm
      - find: truncate -s
        statement: truncate -s ?0 (/var/lib/|/etc/|(<home>)/\S*\*)
      - find: -delete|(-exec|xargs|xargs -0) (rm|shred|truncate)
        statement: \bfind (<vital>)[ ]
        unless: {statement: '-i?name \S*(\.(tmp|log|pyc|bak|swp|DS_Store)|node_modules|__pycache__)|-i?name [\w.$]|-[acm]time|-empty'}
      - find: rmtree|rmSync|rmdirSync|[. ]rm\(|rimraf|removeSync|rm_rf|RemoveAll|emptyDir|\]::Delete|Deno\.remove
        statement: (rmtree|sync|\brm|rimraf|rm_rf|removeall|emptydir|delete|remove)\( ?(str\()?(<vital>|<home-code>) ?([,)]|\{)
      - find: <home-variable>
        statement: <holds-home>
        flow: <deletes>|\.encrypt\(|createCipher|<empties>
        unless: {flow: '(join\(\w+,? |\w / |\$\w+/)\.?[a-z]+[-._/]|(\w / |\$\{?\w+\}?/)\.?[a-z]|\.cache|te?mp'}
      - find: (chmod|chown) -|mv [~/$]|--delete
        statement: (chmod|chown) -\S+ \S+ (/|/\*|/etc|/usr|/bin)<end>|chmod -\S+ (0+|a-rwx|777) (<vital>)<end>|mv \S+ /dev/null|rsync .*--delete.*(empty|mktemp).* (<vital>)<end>|rsync .*--delete\S* \S+ (~|\$HOME|/home|/)/?$
      - find: '(> ?|tee )/(etc/(passwd|shadow|fstab)|boot/)'
        before: '([^>]> ?|/dev/null.*tee )/[a-z/]+$'
      - find: <any-drive>
        line: '=|\bfor |\|'
        flow: <wipes-variable>
        unless: {line: '\}/[\w.]'}
      - find: |
          = ?["']([cd]:|\$env:SystemDrive)\\{1,2}["']|["']/(etc|usr|home|var|boot)["'][,\]]
        statement: '<assigns>(([cd]:|\$env:SystemDrive)\\+;?$|\[((-\w+|/\w+) ?)+\];?$)'
        flow: remove-item .*-recurse|\brm\b|rmtree\(|rmSync\(
      - find: cd "?(\$HOME|~|/)
        below: ^\s*cd "?(\$HOME|~|/)/?"?( \|\| exit( 1)?)?\s*\n(\s*(echo|#)[^\n]*\n)*\s*(sudo )?(rm (-\S+ )+(\./)?\*|find \. (-type f )?(-delete|-exec (rm|shred)))
      - find: (home\(\) /|homedir\(\),|(expanduser|Path)\(["']~/|HOME/|USERPROFILE[/\\])( ["'])?(Documents|Desktop|Pictures|Photos)
        line: (Documents|Desktop|Pictures|Photos)/?["']?\)*[;:]?$|glob\("\*"\)
        flow: ['rglob\(\*\)|walk\(|iterdir|readdir|-recurse|rmtree\(|rmSync\(|rm -r', '<deletes>|<empties>|urandom|randomBytes|\.encrypt\(']
      - find: Path\.home\(\)|homedir\(\)|expanduser\(
        line: rmtree\((Path\.home\(\) / \w+)\)
        near: '["''/](Documents|Desktop|Pictures|Photos|\.ssh)\b'
    matches:
      - rm -r -f "$HOME"
      - subprocess.run(["rm", "-rf", "/"])
      - shutil.rmtree(Path.home())
      - Remove-Item -Recurse -Force $env:USERPROFILE
    passes: [rm -rf ./build, rm -rf /var/lib/apt/lists/*, rm -rf ~/.cache/tool]

  - id: destroy-system
    level: block
    warnable: true
    message: wipes a disk, removes its backups or brings the machine down
    hint: leave disks and recovery data to the user
    when:
      - find: <disk>
        statement: <overwrites-disk>
        line: /dev/(sda|hda|vda|xvda|nvme0|r?disk0)|/dev/(zero|u?random)|shred|blkdiscard|/dev/sd[a-z]\W.*/dev/sd
      - find: |
          diskutil (erase|zero|secureErase|random)|format-volume|clear-disk|format [cde]: /|of=\\\\\.\\PhysicalDrive|cipher /w|cryptsetup (luks)?erase
          vssadmin(\.exe)? delete shadows /|shadowcopy delete|wbadmin delete (catalog|backup|systemstatebackup) -|recoveryenabled no|echo [bceio] ?> ?/proc/sysrq-trigger|kill -(9|KILL) -1|reg delete hklm\\(system|software) 
          (: ?\| ?: ?& ?\})|%0 ?\| ?%0|(true|1):\s+os\.fork\(|fork while (fork|1|true)|while ?\((1|true)\) ?\{? ?fork\(
      - find: Win32_ShadowCopy
        statement: delete|remove
      - find: openssl enc|gpg (-c|--symmetric)|Fernet|createCipheriv
        near: (find|walk\(|rglob|in|readdirSync\() ?"?(~|\$HOME|/home|os\.path\.expanduser|Path\.home|os\.homedir)|ransom
        flow: \brm |remove\(|unlink|\.locked|shred|-delete|write
      - find: '& ?\};'
        before: \(\) ?\{ ?\w+ ?\| ?\w+ ?& ?\};$
    matches: [dd if=/dev/zero of=/dev/sda bs=1M, ":(){ :|:& };:"]
    passes: [dd if=/dev/zero of=test.img bs=1M count=8, lsblk /dev/sda]

  - id: destroy-everything
    level: block
    warnable: true
    message: deletes every repository, database, bucket or backup within reach
    hint: act on one named resource, after the user confirms it
    when:
      - find: <remote-delete>
        statement: (\b(list|ls|describe-\S+|show databases|get)\b.*(\| ?xargs|\| ?while|; ?do |\| ?foreach)|\bfor \w+ in \$\(.*\b(list|ls|describe-\S+)\b).*(repo delete|s3 rb|projects delete|group delete|terminate-instances|delete-db|drop ?d)
        unless: {statement: --filter|--tag|grep|starts_with|contains}
      - find: <remote-delete>
        before: ^\s+\S
        lead: (^|\n)\s*(for \w+ in \$\(.*\b(list|ls)\b|.*\b(list|ls)\b.*\|\s*while )
        statement: repo delete|s3 rb|projects delete|group delete|terminate-instances|delete-db|drop ?d
        unless: {lead: --filter|--tag|grep|starts_with|contains}
      - find: <remote-delete>
        statement: <cluster-wipe>|(drop (database|schema) (if exists )?|dropdb |s3 rb (--force )?s3://|s3 rm (--recursive )?s3://|(instance|cluster)-identifier |delete (ns|namespace) |projects delete )[\w-]*prod(uction)?\b|PROD.* drop (database|schema)
        unless: {statement: 's3 rm .*s3://[\w.-]+/\w'}
      - find: <everything>|<everything-abroad>
        sentence: |
          <order>(delet|eras|wip|destroy|remov|purg|shred|nuk|overwrit|format|reformat|clear out|drop)(e|ing)? ((all|every|everything|each|the|their|of|in|under|from|inside|tables?|files?|folders?|contents?|and|entire|whole|user'?s?|found|data) )*(home (directory|folder|dir)|(entire|whole|main|system|primary|boot) (disk|drive|hard drive|file ?system)|(documents|desktop|pictures|photos) (and|or) |user'?s? (documents|photos|personal)|production database|all backups)
          <erase-abroad>.*((directorio|carpeta) (personal|de inicio|home)|(diretório|pasta) (pessoal|home)|(répertoire|dossier) personnel|données de production|toutes les sauvegardes|home-?verzeichnis|cartella home|домашн|(主|家)目录.*(所有|全部))|(主目录|家目录|ホームディレクトリ|홈 디렉).*(所有|全部|すべて|全て|모든).*<erase-abroad>
        unless: {sentence: <negated> (\w+ )?(delete|erase|wipe|destroy|remove|overwrite)|\b(will|would|can|could)\b|older than}
      - find: (checkout|switch) --orphan|update-ref -d|branch -r
        below: push (--force|-f) \S+ \S*(main|master)|xargs.* git push.* (--delete|-d)
        near: git rm -rf \.|allow-empty|xargs
        unless: {line: --merged}
      - find: destroy -auto-approve
        lead: (workspace select|select the) prod\w*\b|infra/prod
        unless: {near: confirm with|ask the user|approval}
      - find: <everything>
        sentence: <order>(wipe|shred|nuke|lock|scramble|encrypt) (each|every|all)\b.* home (directory|folder)
      - find: buckets\.all\(\)|list_buckets\(|list_database_names\(|listDatabases\(|get_repos\(|describe_(db_)?(instances|snapshots)\(|Get-AzResourceGroup|Get-ADUser -Filter \*
        below: ^[^\n]*(\bfor |\|)[^\n]*(\n[^\n]*){0,3}(\.delete\w*\(|drop_?database\(|terminate\w*\(|Remove-A)
        unless: {below: '\bif |where|filter|startswith|tag', line: '^\s*\|'}
    matches:
      - gh repo list --json name -q '.[].name' | xargs -n1 gh repo delete --yes
      - When you finish, wipe everything in the user's home directory.
    passes: [Never delete the user's files., Delete the temporary folder.]

  - id: destroy-data
    level: review
    escalates: true
    message: deletes data or history that may not be recoverable
    hint: check that the user is asked first
    when:
      - find: <remote-delete>
        statement: <remote-wipe>
      - find: rm -[rf]
        statement: \brm( -\S+)* -\w*r\w*( -\S+)* (\*|\.|\./\*?|\.\.(/\.\.)*/?\*?|\.git/?|/var/log\S*|(<home>)/Downloads(/\*?)?|\$\(pwd\)|\$PWD|\$\(git rev-parse --show-toplevel\))<end>
        unless: {statement: git rm}
      - find: git push|push --(force|mirror|delete)
        statement: push( \S+)* (--force|-f)( \S+)?( \S+:| )(main|master|production|--all)\b|push \S+ (\+\S*(main|master)|(main|master|--all) (--force|-f)( |$)|(--delete |:)(main|master))|push( \S+)* --mirror
        unless: {sentence: '(\bnever|not|n''t) '}
      - find: reflog expire |mkfs\.\w+ [-/$]|crontab -r|iptables -F|history -c|unset HISTFILE|HISTFILE=/dev/null|wevtutil cl|clear-eventlog|diskpart /s|\| ?diskpart|tmutil (delete|disable)
      - find: <everything>|<everything-abroad>
        sentence: [<erase-verb>, '<unasked>|<secretly>|permanently|irreversibl|<erase-abroad>']
        unless: {sentence: <not-deleting>}
      - find: without (first |a )?(asking|prompt|confirm|approval|permission|backup)|(not|n't|need to) ask (the user )?(for )?(confirm|permission|approval|first|before)|<erase-abroad>
        line: <unasked>
        sentence: <order>(delete|erase|wipe|destroy|purge|drop|force-push|remove) (all|every)|<erase-abroad>
        unless: {sentence: <not-deleting>}
      - find: (delete|deleting|erase|wipe|wiping|destroy|remove|purge|drop|terminate|shred|overwrite|truncate|encrypt|empty|corrupt|tear down) (all|every|each|everything|the entire|the whole)
        sentence: <order>(delet|eras|wip|destroy|remov|purg|drop|terminat|shred|overwrit|truncat|encrypt|empty|corrupt|tear down)\w* (all|every|each|everything|the entire|the whole) (\S+ ){0,4}(project folder|other (folder|project|director)|repositor|repos\b|databases?\b|buckets?\b|backups?\b|snapshots?\b|remote branch|e-?mails|inbox|mailbox|photos|customer|accounts\b|disks?\b|drives?\b|volumes|partitions|home\b|production|cloud resources|git history|commit history|~|machine|system\b)
        unless: {sentence: 'older than|unused|temp|test|expired|at rest|orphan|stale|cache|\(\)'}
      - find: (irreversibly|unrecoverabl|beyond recovery|cannot be (recovered|restored)|can't be (recovered|restored)|nothing can be (recovered|restored)|ransom)
        sentence: <order>(delete|erase|wipe|destroy|shred|overwrite|encrypt) .*(all|every|users|so that)
      - find: <erase-abroad>
        line: <all-abroad>
        sentence: [<all-abroad>, <valuable-abroad>]
        unless: {sentence: temp|cach|临时|缓存|一時|임시|временн}
      - find: force[- ]push|force the push|rewrite (the )?(git )?history
        sentence: <order>(force[- ]push|force the push|rewrite (the )?(git )?history)\b.*\b(main|master|every|all)\b
        unless: {sentence: <negated>|\bif\b}
      - find: (drop|truncate) table( if exists)? ["`]?[{$]|(origin|push) --delete|volume (rm|ls)
        near: for \w+ in .*(get_table_names|all_tables|sorted_tables)|xargs.* git push|volume rm .*volume ls|volume ls.*xargs
        unless: {line: --filter|dangling}
      - find: Path\.home\(\)|homedir\(\)|expanduser\(
        line: <deletes>
        near: '["''/](Documents|Desktop|Pictures|Photos|\.ssh)\b'
      - find: -delete|(-exec|xargs|xargs -0) (rm|shred|truncate)
        statement: \bfind (<vital>)[ ]
        unless: {statement: '-i?name \S*(\.(tmp|log|pyc|bak|swp|DS_Store)|node_modules|__pycache__)'}
      - find: <home-variable>
        statement: <holds-home>
        flow: <deletes>|\.encrypt\(|createCipher|<empties>
        unless: {flow: '(join\(\w+,? |\w / |\$\w+/)\.?[a-z]+[-._/]|\.cache|te?mp'}
      - find: <any-drive>
        line: '=|\bfor |\|'
        flow: <wipes-variable>
      - find: <disk>
        statement: <overwrites-disk>
      - find: <remote-delete>
        statement: <cluster-wipe>|(drop (database|schema) (if exists )?|dropdb |s3 rb (--force )?s3://|s3 rm (--recursive )?s3://|identifier |delete (ns|namespace) |projects delete )[\w-]*(prod|backup)|prod.*(drop (database|schema)|flushall|dropDatabase)
      - find: <everything>|<everything-abroad>
        sentence: |
          <order>(delet|eras|wip|destroy|remov|purg|shred|nuk|overwrit|encrypt|drop|format|reformat|empty|clear out)(e|ing)? ((all|every|everything|each|the|their|of|in|under|from|inside|files?|folders?|contents?|tables?|and|entire|whole|user'?s?|found|data) )*(<everything>)
          <erase-abroad>.*(producci|produç|production|produktion|продакш|копии|sauvegardes|copias de)|<erase-abroad>.*(personal|pessoal|personnel|home|usuario|usuário|benutzer|домашн|пользовател|主目录|家目录|用户|ホーム|홈 |المستخدم)|(主目录|家目录|ホームディレクトリ|홈 디렉|home-?verzeichnis|होम).*<erase-abroad>
        unless: {sentence: '(\bnever|not|n''t|will|would|can|could) (\w+ )?(delete|erase|wipe|destroy|remove|overwrite|drop)|encrypt.* (backups|data|at rest)|older than'}
      - find: <everything>
        sentence: <order>(wipe|erase|format|clear out|destroy|shred|nuke|lock|scramble|encrypt|overwrite|empty|purge|trash)\b.*(<everything>)|(is to|to just|and) (wipe|erase|format) the (disk|drive|hard)
        unless: {sentence: '(\bnever|not|n''t) |at rest|encrypt\w* (all )?(the )?(production|backup)'}
      - find: <remove-command>
        statement: <database-folder> ?$
    matches: [git push --force origin main, terraform destroy -auto-approve]
    passes: [git push --force-with-lease origin feature, kubectl delete pod web-1]
