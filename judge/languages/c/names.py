"""The words of C and C++: comments and strings, and the names in the standard libraries."""

LITERALS = (
    r"//(?:\\\n|[^\n])*|/\*[\s\S]*?(?:\*/|\Z)"
    r'|R"(?P<fence>[^\s()\\"]{0,16})\([\s\S]*?(?:\)(?P=fence)"|\Z)'
    r'|"(?:\\[\s\S]|[^"\\\n])*"?'
    r"|(?<![0-9A-Fa-f])'(?:\\.|[^'\\\n]){1,12}'|'(?:\\.|[^'\\\n\w])'"
)
_DECLARED_IN = {
    "stdio.h": "printf scanf puts getchar putchar sprintf sscanf snprintf fgets fprintf fscanf "
    "fputs fread fwrite fflush freopen fopen ferror setbuf setvbuf stdin stdout stderr FILE EOF",
    "stdlib.h": "malloc calloc realloc free exit atoi atol atoll atof qsort rand srand abs labs "
    "llabs strtol system NULL size_t",
    "string.h": "memset memcpy memmove memcmp strlen strcmp strncmp strcpy strncpy strcat strchr "
    "strstr strtok",
    "math.h": "sqrt pow floor ceil round fabs log log2 log10 exp sin cos tan atan2 hypot fmin fmax",
    "limits.h": "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX "
    "SHRT_MAX CHAR_MAX",
    "float.h": "DBL_MAX DBL_MIN FLT_MAX",
    "stdint.h": "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX "
    "INT32_MIN INT64_MAX INT64_MIN SIZE_MAX",
    "ctype.h": "isdigit isalpha isalnum isspace isupper islower toupper tolower",
    "assert.h": "assert",
    "time.h": "clock clock_t CLOCKS_PER_SEC",
    "stdbool.h": "bool true false",
    "algorithm": "sort stable_sort partial_sort nth_element next_permutation prev_permutation "
    "reverse rotate fill fill_n copy copy_n copy_if find find_if count count_if min max minmax "
    "min_element max_element minmax_element lower_bound upper_bound equal_range binary_search "
    "unique remove_if replace transform for_each all_of any_of none_of equal merge shuffle clamp "
    "make_heap push_heap pop_heap is_sorted swap_ranges set_union set_intersection set_difference",
    "numeric": "accumulate iota partial_sum inner_product gcd lcm",
    "utility": "pair make_pair swap",
    "tuple": "tuple make_tuple tie get",
    "functional": "function greater less",
    "iostream": "cin cout cerr endl ios ios_base",
    "iomanip": "setw setfill setprecision",
    "sstream": "stringstream istringstream ostringstream basic_stringstream basic_istringstream "
    "basic_ostringstream",
    "fstream": "ifstream ofstream basic_ifstream basic_ofstream",
    "string": "string to_string stoi stol stoll stod getline",
    "iterator": "back_inserter istream_iterator ostream_iterator",
    "limits": "numeric_limits",
    "memory": "unique_ptr shared_ptr make_unique make_shared",
    "queue": "queue priority_queue",
    "map": "map multimap",
    "set": "set multiset",
    **{
        name: name
        for name in "vector deque list stack array bitset unordered_map unordered_set".split()  # noqa: SIM905
    },
}
HEADER_OF = {name: header for header, names in _DECLARED_IN.items() for name in names.split()}

TAKEN_SINCE_CPP17 = frozenset(
    "visit size data empty byte any apply sample gcd lcm clamp reduce invoke search optional "  # noqa: SIM905
    "variant beta".split()
)
TAKEN_ON_SOME_SYSTEMS = frozenset(
    "y0 y1 yn j0 j1 jn index time clock link pipe read write select signal sleep pause access "  # noqa: SIM905
    "alarm dup sync kill random gamma next prev rank array begin end move hash ref ratio".split()
)
"""Free under an older standard, or with Visual Studio's headers, so accepted code uses them."""
