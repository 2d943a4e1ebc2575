import type { NeededPackage } from "@codereach/model";

/** As PyPI compares names. */
export const normalisedName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

const words = (text: string): string[] => text.trim().split(/\s+/);

export const STANDARD_MODULES: ReadonlySet<string> = new Set(
  words(`
    __future__ _thread _typeshed abc aifc annotationlib argparse array ast asynchat asyncio asyncore atexit audioop
    base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections
    colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes
    curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno
    faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob
    graphlib grp gzip hashlib heapq hmac html http imaplib imghdr imp importlib inspect io ipaddress itertools json
    keyword linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
    multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb
    pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
    pyclbr pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select
    selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile
    sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig
    syslog tabnanny tarfile telnetlib tempfile termios textwrap threading time timeit tkinter token tokenize tomllib
    trace traceback tracemalloc tty turtle types typing unicodedata unittest urllib uu uuid venv warnings wave weakref
    webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`),
);

/** Well-known modules, with their distribution where it has another name. Manifests often leave these out. */
const WELL_KNOWN = new Map(
  words(`
    PIL=pillow yaml=pyyaml bs4=beautifulsoup4 cv2=opencv-python sklearn=scikit-learn skimage=scikit-image attr=attrs
    dateutil=python-dateutil dotenv=python-dotenv jwt=pyjwt OpenSSL=pyopenssl git=gitpython _pytest=pytest
    pkg_resources=setuptools rest_framework=djangorestframework aiohttp anyio boto3 botocore celery click cryptography
    django fastapi flask httpx hypothesis jinja2 lxml markupsafe matplotlib mock numpy packaging pandas pydantic pytest
    pytz redis requests rich scipy setuptools six sphinx sqlalchemy starlette tensorflow torch tqdm typing_extensions
    urllib3 werkzeug aio_pika aiokafka confluent_kafka flask_restful flask_restx kafka=kafka-python kombu locust pika
    rest_framework_nested=drf-nested-routers flask_login flask_sqlalchemy pydantic_settings sqlmodel`).map((entry) => {
    const [module = "", distribution = module] = entry.split("=");
    return [module, normalisedName(distribution)];
  }),
);

/** The distribution that a top-level module comes from; undefined when nothing says that it is one. */
export function distributionOf(module: string, needs: readonly NeededPackage[]): string | undefined {
  const name = normalisedName(module);
  const spellings = [
    name,
    `python-${name}`,
    `py${name}`,
    `${name}-python`,
    `${name}-py`,
    `${name}-binary`,
    `django-${name}`,
  ];
  return spellings.find((spelling) => needs.some((need) => need.name === spelling)) ?? WELL_KNOWN.get(module);
}
