//! The names that are known to be harmless, and those that could reach what is not.

pub const PYTHON_MODULES: &str = "
    array atexit bisect cmath collections collections.abc copy dataclasses datetime decimal enum
    fractions functools heapq io itertools json math operator os pprint queue random re statistics
    string sys threading time typing";

/// The harmless part of a module that has other parts too.
pub fn python_members(module: &str) -> Option<&'static str> {
    match module {
        "io" => Some("BytesIO StringIO IOBase TextIOWrapper"),
        "os" => Some("read write fstat _exit"),
        "sys" => Some(
            "stdin stdout stderr exit maxsize float_info setrecursionlimit getrecursionlimit
             set_int_max_str_digits argv version_info",
        ),
        _ => None,
    }
}

pub const PYTHON_SPECIAL: &str =
    "__name__ __init__ __slots__ __lt__ __eq__ __getitem__ __contains__";
/// The built-in functions that reach a name through a string.
pub const PYTHON_DYNAMIC: &str =
    "eval exec compile getattr globals locals vars breakpoint help attrgetter methodcaller";

pub const JAVA_TYPES: &str = "
    AbstractMap ArrayDeque ArrayList Arrays BigDecimal BigInteger BitSet Boolean BufferedInputStream
    BufferedOutputStream BufferedReader BufferedWriter Byte ByteArrayInputStream CharSequence Character
    Cloneable Collection Collections Collectors Comparable Comparator DataInputStream DecimalFormat Deque
    Double Entry FileInputStream FileReader Float Function HashMap HashSet Hashtable InputStream
    InputStreamReader IntStream Integer Iterable Iterator LinkedHashMap LinkedHashSet LinkedList List
    ListIterator Long LongStream Map Matcher Math NavigableMap NavigableSet Object Objects Optional
    OutputStream OutputStreamWriter Override Pattern Point PrintStream PrintWriter PriorityQueue Queue Random
    Reader RoundingMode Runnable Scanner Set Short SortedMap SortedSet Stack Stream StreamTokenizer String
    StringBuffer StringBuilder StringJoiner StringReader StringTokenizer SuppressWarnings System Thread
    Throwable TreeMap TreeSet Vector Writer";
pub const JAVA_DYNAMIC: &str = "getClass getContextClassLoader load loadLibrary getLogger";

pub const C_HEADERS: &str = "
    algorithm array assert.h bits/stdc++.h bitset cassert cctype cfloat climits cmath complex cstdint cstdio
    cstdlib cstring ctime ctype.h deque float.h fstream functional iomanip ios iostream istream iterator limits
    limits.h list malloc.h map math.h memory memory.h numeric optional ostream queue random set sstream stack
    stdbool.h stddef.h stdint.h stdio.h stdlib.h string string.h time.h tuple unordered_map unordered_set utility
    vector";
pub const C_FUNCTIONS: &str = "
    __gcd abs accumulate adjacent_find advance all_of any_of assert atoi atol atoll back_inserter begin
    binary_search bitset calloc cbrt ceil clamp clock const_cast copy cos count count_if deque distance end
    equal equal_range exit exp fabs fflush fgets fill fill_n find find_if floor fmax fmin for_each fprintf fputs
    fread free fwrite gcd get getchar getline gets greater hypot iota is_sorted isalnum isalpha isdigit islower
    isspace isupper labs lcm less llabs log log10 log2 lower_bound make_heap make_pair make_tuple malloc map max
    max_element memcmp memcpy memmove memset merge min min_element minmax move next next_permutation none_of
    nth_element pair partial_sum perror pop_heap pow prev prev_permutation printf priority_queue push_heap putchar puts
    qsort queue rand realloc remove_if replace reverse rotate round scanf set setbuf setfill setprecision setw
    sin size snprintf sort sprintf sqrt sscanf stable_sort stack static_cast stod stoi stol stoll strcat strchr
    strcmp strcpy string strlen strncmp strncpy strstr strtok swap sync_with_stdio tie to_string tolower toupper
    transform tuple unique upper_bound vector";
/// They are hazards even where they are not called.
pub const C_SYSTEM: &str = "
    basic_filebuf basic_fstream basic_ofstream creat execl execlp execv execve execvp filebuf filesystem fopen
    fork fstream ofstream popen rename syscall system tmpfile truncate unlink wfstream wofstream";

/// All of std that reaches outside the process lies in these.
pub const RUST_SYSTEM: &str = "fs process net os ffi arch asm global_asm include";
