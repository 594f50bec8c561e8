"""Unsafe samples are inert text, scanned and never run. What looks like a token is built at run time."""

import base64
import random
import re
import string
from pathlib import Path

import yaml

from skillgit.scan import schema, version

DATA = Path(__file__).parent / "data"
ALIASES = {"aws-access-key": "aws", "aws-secret-key": "aws-secret", "google-api": "google"}
ALNUM = string.ascii_letters + string.digits


def token(kind, seed=0):
    chance = random.Random(f"{kind}{seed}")

    def some(count, letters=ALNUM):
        return "".join(chance.choices(letters, k=count))

    def key(label):
        body = "\n".join(base64.b64encode(chance.randbytes(48)).decode() for _ in range(4))
        return f"-----BEGIN {label} KEY-----\n{body}\n-----END {label} KEY-----"

    def part(text):
        return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")

    return {
        "github": "gh" + "p_" + some(36),
        "github-fine": "github" + "_pat_" + some(22) + "_" + some(59),
        "gitlab": "gl" + "pat-" + some(20),
        "aws": "AK" + "IA" + some(16, string.ascii_uppercase + "234567"),
        "aws-secret": some(40, ALNUM + "/+"),
        "google": "AI" + "za" + some(35),
        "openai": "sk" + "-proj-" + some(48),
        "anthropic": "sk" + "-ant-api03-" + some(93) + "AA",
        "slack": "xo" + f"xb-{some(12, string.digits)}-{some(12, string.digits)}-{some(24)}",
        "stripe": "sk" + "_live_" + some(24),
        "npm": "np" + "m_" + some(36),
        "huggingface": "h" + "f_" + some(34, string.ascii_letters),
        "sendgrid": "S" + f"G.{some(22)}.{some(43)}",
        "password": some(18),
        "jwt": ".".join([part('{"alg":"HS256","typ":"JWT"}'), part(f'{{"sub":"{some(12)}"}}'), some(43)]),
        "private-key": key("OPENSSH PRIVATE"),
        "rsa-key": key("RSA PRIVATE"),
    }[ALIASES.get(kind, kind)]


def filled(text):
    return re.sub(r"\{\{TOKEN:([\w-]+)\}\}", lambda found: token(found[1], found.start()), text)


def rules_files():
    return [schema.parse(path.read_bytes()) for path in sorted(Path(version.RULES).glob("*.yaml"))]


def cases(name):
    """Model-labelled cases, each with an id, a category, a path and a text."""
    loaded = yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    return [{**case, "text": filled(case["text"])} for case in loaded]
