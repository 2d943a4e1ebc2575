import { BUILTIN, wordSet } from "@codereach/model";
import type { Unit } from "../../linker/facts.js";
import type { Outside } from "../../linker/values.js";

export const C_LIBRARY: Outside = { ecosystem: BUILTIN, package: "libc", names: [] };
export const CPP_LIBRARY: Outside = { ecosystem: BUILTIN, package: "libc++", names: [] };

const HEADERS = wordSet(`assert complex ctype errno fenv float inttypes limits locale math setjmp signal stdalign stdarg
  stdatomic stdbool stddef stdint stdio stdlib stdnoreturn string threads time uchar wchar wctype alloca dirent dlfcn endian
  fcntl getopt glob grp io malloc memory netdb poll process pthread pwd regex sched semaphore spawn strings syslog termios
  unistd utime windows winsock2`);

/** The headers of C++ have no extension, and those of C and the system are listed. */
export const isStandardHeader = (name: string): boolean =>
  /^[a-z_]+$|^(sys|netinet|arpa|net)\/\w+\.h$/.test(name) || (name.endsWith(".h") && HEADERS.has(name.slice(0, -2)));

const NAMES =
  wordSet(`abort abs accept access aligned_alloc alloca assert atexit atof atoi atol atoll bind bsearch calloc
  ceil chdir chmod chown clearerr clock clock_gettime close closedir connect cos ctime difftime dlclose dlerror dlopen dlsym
  dup dup2 errno execv execvp exit _exit exp fabs fclose fcntl fdopen feof ferror fflush fgetc fgets fileno floor fmod fopen
  fork fputc fputs fread free freeaddrinfo freopen frexp fseek fstat fsync ftell ftruncate fwrite getaddrinfo getc getchar
  getcwd getenv getline getopt getopt_long getpid getsockname getsockopt gettimeofday getuid gmtime gmtime_r htonl htons
  inet_ntop inet_pton ioctl isalnum isalpha isatty iscntrl isdigit isfinite isinf islower isnan isprint ispunct isspace
  isupper isxdigit kill labs ldexp listen localeconv localtime localtime_r log log10 log2 longjmp lseek lstat malloc memchr
  memcmp memcpy memmove memset mkdir mkdtemp mkstemp mktime mmap modf munmap nanosleep ntohl ntohs open opendir perror pipe poll
  pow pread putc putchar puts pwrite qsort raise rand read readdir readlink realloc realpath recv recvfrom recvmsg remove
  rename rewind rmdir round select send sendmsg sendto setenv setjmp setlocale setsockopt setvbuf shutdown sigaction
  sigaddset sigemptyset signal sin sleep socket socketpair sqrt srand stat stderr stdin stdout strcasecmp strcat strchr
  strcmp strcpy strcspn strdup strerror strftime strlen strncasecmp strncat strncmp strncpy strndup strnlen strpbrk strrchr
  strspn strstr strtod strtof strtok strtok_r strtol strtoll strtoul strtoull sysconf system tan time tolower toupper
  ungetc unlink unsetenv usleep va_arg va_copy va_end va_start waitpid write FILE DIR EOF NULL BUFSIZ CHAR_BIT
  off_t pid_t mode_t uid_t gid_t time_t socklen_t timespec timeval tm jmp_buf wchar_t _Bool __func__ __FILE__ __LINE__
  EACCES EAGAIN EBADF EBUSY EEXIST EINTR EINVAL EIO ENOENT ENOMEM ENOSYS EPERM EPIPE ERANGE ETIMEDOUT EWOULDBLOCK`);

const FAMILIES =
  /^(v?(f|s|sn|as|d)?(printf|scanf)|(pthread|__builtin|__atomic|__sync)_\w+|sockaddr(_\w+)?|(EXIT|SEEK|AF|SOCK|O)_[A-Z\d]+|(U?(INT\d*|L?LONG|CHAR)|SIZE|PATH|DBL|FLT)_(MIN|MAX)|PRI[diuxX]\w+)$/;

/** The commonest names of the C library and POSIX. Any other name without a declaration is unresolved. */
export const isStandardName = (name: string): boolean => NAMES.has(name) || FAMILIES.test(name);

const TEST_LIBRARIES = [
  {
    package: "gtest",
    header: /^(gtest|gmock)\//,
    names:
      /^((ASSERT|EXPECT|GTEST|INSTANTIATE|MOCK|TYPED)_\w+|TEST(_[FP])?|FAIL|SUCCEED|ADD_FAILURE|SCOPED_TRACE|RUN_ALL_TESTS|ON_CALL)$/,
  },
  {
    package: "catch2",
    header: /^catch2\/|(^|\/)catch(_amalgamated)?\.hpp$/,
    names:
      /^((STATIC_)?(REQUIRE|CHECK)(_\w+)?|TEST_CASE(_METHOD)?|SECTION|SCENARIO|GIVEN|(AND_)?(WHEN|THEN)|GENERATE|INFO|CAPTURE|FAIL)$/,
  },
];

const libraryOf = ({ package: name }: (typeof TEST_LIBRARIES)[number]): Outside => ({
  ecosystem: "cmake",
  package: name,
  names: [],
});

export function testLibraryOfHeader(name: string): Outside | undefined {
  const library = TEST_LIBRARIES.find(({ header }) => header.test(name));
  return library && libraryOf(library);
}

/** The test library that has a macro, if one of these files includes it. */
export function testLibraryOf(name: string, units: Iterable<Unit>): Outside | undefined {
  const libraries = TEST_LIBRARIES.filter(({ names }) => names.test(name));
  for (const { file } of libraries.length > 0 ? units : []) {
    const found = libraries.find(({ header }) => file.inputs.some(({ of }) => header.test(of?.name ?? "")));
    if (found) return libraryOf(found);
  }
  return undefined;
}
