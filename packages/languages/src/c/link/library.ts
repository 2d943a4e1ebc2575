const sequence = (name: string, more = ""): string => `
template <class T> struct ${name} {
  ${name}(initializer_list<T>);
  using iterator = __iterator<T>; using const_iterator = __iterator<const T>; using reverse_iterator = iterator;
  using const_reverse_iterator = const_iterator; using value_type = T; using size_type = size_t;
  iterator begin(); iterator end(); iterator rbegin(); iterator rend(); const_iterator cbegin(); const_iterator cend();
  T& operator[](size_t); T& at(size_t); T& front(); T& back(); T* data(); size_t size(); bool empty();
  iterator erase(...); iterator insert(...); T& emplace_back(...); ${more}
};`;

const set = (name: string): string => `
template <class T> struct ${name} {
  using iterator = __iterator<const T>; using const_iterator = iterator; using value_type = T;
  iterator begin(); iterator end(); iterator rbegin(); iterator find(T); iterator lower_bound(T); iterator upper_bound(T);
  pair<iterator, bool> insert(T); pair<iterator, bool> emplace(...); size_t size(); size_t count(T); bool empty();
};`;

const map = (name: string): string => `
template <class K, class V> struct ${name} {
  using value_type = pair<const K, V>; using iterator = __iterator<value_type>; using reverse_iterator = iterator;
  using const_iterator = __iterator<const value_type>; using key_type = K; using mapped_type = V;
  iterator begin(); iterator end(); iterator rbegin(); const_iterator cbegin(); iterator find(K); iterator lower_bound(K);
  iterator upper_bound(K); V& operator[](K); V& at(K); pair<iterator, bool> insert(value_type);
  pair<iterator, bool> emplace(...); pair<iterator, bool> try_emplace(...); size_t size(); size_t count(K); bool empty();
};`;

const pointer = (name: string, more = ""): string => `
template <class T> struct ${name} {
  template <class U> ${name}(${name}<U>); ${name}(decltype(nullptr));
  T* operator->(); T& operator*(); T& operator[](size_t); T* get(); ${more}
};`;

const text = (name: string, more: string): string => `
struct ${name} {
  ${name}(const char*); using size_type = size_t; static const size_t npos;
  const char* data(); size_t size(); size_t length(); bool empty(); char& operator[](size_t); char& at(size_t);
  char& front(); char& back(); __iterator<char> begin(); __iterator<char> end(); ${name} substr(...);
  size_t find(...); size_t rfind(...); int compare(...); ${more}
};`;

const each = (names: string, write: (name: string) => string): string =>
  names
    .split(" ")
    .map((name) => write(name))
    .join("");

/** The parts of the standard library that carry types from one expression to the next, or decide between overloads. */
export const library: Readonly<Record<string, string>> = {
  "std.hpp": `
namespace std {
template <class T> struct __iterator {
  T& operator*(); T* operator->(); T& operator[](long); __iterator<T> operator+(long); __iterator<T> operator-(long);
};
template <class T> struct initializer_list { const T* begin(); const T* end(); size_t size(); };
template <class A, class B> struct pair { A first; B second; };
template <class A, class B, class C, class D> struct tuple {};
${text("string", "const char* c_str(); string& append(...); string& assign(...); operator string_view();")}
${text("string_view", "")}
${each("vector deque list forward_list array span", sequence)}
${each("set multiset unordered_set unordered_multiset", set)}
${each("map multimap unordered_map unordered_multimap", map)}
${each("stack queue priority_queue", (name) => `template <class T> struct ${name} { T& top(); T& front(); T& back(); size_t size(); };`)}
${pointer("unique_ptr", "T* release();")}
${pointer("shared_ptr", "template <class U> shared_ptr(unique_ptr<U>);")}
${pointer("auto_ptr", "T* release();")}
template <class T> struct weak_ptr { weak_ptr(shared_ptr<T>); shared_ptr<T> lock(); };
template <class T> struct enable_shared_from_this { shared_ptr<T> shared_from_this(); weak_ptr<T> weak_from_this(); };
template <class T> struct optional { template <class U> optional(U); T* operator->(); T& operator*(); T& value(); T value_or(T); T& emplace(...); };
template <class T> struct expected { template <class U> expected(U); T* operator->(); T& operator*(); T& value(); };
template <class T> struct atomic { T load(...); T exchange(...); T operator->(); operator T(); };
template <class T> struct reference_wrapper { T& get(); };
template <class T> struct future { T get(); };
template <class F> struct function { template <class U> function(U); };
struct exception { virtual const char* what() const; };
struct runtime_error : exception {}; struct logic_error : exception {};
struct ostream { ostream& operator<<(...); }; struct istream {}; struct iostream : istream, ostream {};
struct stringstream : iostream { string str(); }; struct ostringstream : ostream { string str(); };
struct istringstream : istream { string str(); };
struct fstream : iostream {}; struct ofstream : ostream {}; struct ifstream : istream {};
extern ostream cout; extern ostream cerr; extern istream cin;
template <class T> T&& move(T&&);
template <class T> T&& forward(T&);
template <class T> T* addressof(T&);
template <class T> T exchange(T&, ...);
template <class T> T& ref(T&);
template <class T> T declval();
template <class T> unique_ptr<T> make_unique(...);
template <class T> shared_ptr<T> make_shared(...);
template <class A, class B> pair<A, B> make_pair(A, B);
template <class T> optional<T> make_optional(T);
template <class T> T* get_if(...);
${each("static_pointer_cast dynamic_pointer_cast const_pointer_cast", (name) => `template <class T> shared_ptr<T> ${name}(...);`)}
${each("min max", (name) => `template <class T> T ${name}(T, ...);`)}
${each(
  "find find_if find_if_not lower_bound upper_bound min_element max_element remove_if next prev",
  (name) => `template <class I> I ${name}(I, ...);`,
)}
string to_string(...);
}`,
};
