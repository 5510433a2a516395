// What the translated Python needs: short lists, views of NumPy arrays, and a few builtins.
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <tuple>
#include <type_traits>

using Int = long long;
using std::exp, std::log;

// The type of a variable that is given such a value: Python has only one kind of integer.
template <class T>
using Var = std::conditional_t<std::is_integral_v<std::decay_t<T>>, Int, std::decay_t<T>>;

// No list is long, so none needs the heap.
constexpr Int MOST_ITEMS = 128;
template <class T> struct List {
  Int size = 0;
  T items[MOST_ITEMS];
  List() {}
  List(const List& other) { *this = other; }
  List& operator=(const List& other) {
    size = other.size;
    for (Int i = 0; i < size; i++) items[i] = other.items[i];
    return *this;
  }
  void append(T item) {
    if (size == MOST_ITEMS) std::abort();
    items[size++] = item;
  }
  Int count(T item) {
    Int found = 0;
    for (T each : *this) found += each == item;
    return found;
  }
  T& operator[](Int i) { return items[i]; }
  T* begin() { return items; }
  T* end() { return items + size; }
  explicit operator bool() const { return size; }
};

template <class T> struct Matrix {
  T* data;
  Int size, columns;
  T* operator[](Int row) const { return data + row * columns; }
};

Int len(const auto& items) { return items.size; }

template <class... T> auto tuple(T... items) { return std::tuple<Var<T>...>(items...); }

template <class T, class... More> auto list(T first, More... more) {
  List<Var<T>> items;
  items.append(first);
  (items.append(more), ...);
  return items;
}

template <class T> auto repeated(T item, Int times) {
  List<Var<T>> items;
  while (items.size < times) items.append(item);
  return items;
}

template <class T> List<T> first(List<T> items, Int most) {
  if (most < items.size) items.size = most;
  return items;
}

auto sum(auto&& items, Int from, Int to) {
  Var<decltype(items[0])> total = 0;
  for (Int i = from; i < to; i++) total += items[i];
  return total;
}

template <class T> T sum(List<T> items) { return sum(items, 0, items.size); }

template <class T> List<T> sorted(List<T> items) {
  for (Int i = 1; i < items.size; i++)
    for (Int j = i; j && items[j - 1] > items[j]; j--) std::swap(items[j - 1], items[j]);
  return items;
}

template <class T> T min(List<T> items) { return sorted(items)[0]; }

template <class A, class B> std::common_type_t<Var<A>, Var<B>> min(A a, B b) { return a < b ? a : b; }

template <class A, class B> std::common_type_t<Var<A>, Var<B>> max(A a, B b) { return a > b ? a : b; }

auto min(auto a, auto b, auto c) { return min(min(a, b), c); }

template <class A, class B> auto modulo(A a, B b) {
  if constexpr (std::is_integral_v<A> && std::is_integral_v<B>) return Int(a) % b;
  else return a - b * std::floor(1.0 * a / b);
}

// `desk.think`. One position is much like the last, so only the features that differ are fed in.
void think(auto& desk) {
  constexpr Int BLOCK = 16;
  const float* now = desk.features;
  float* before = desk.thought_of;
  int changed[FEATURES], changes = 0;
  for (Int from = 0; from < FEATURES; from += BLOCK) {
    Int size = min(BLOCK, FEATURES - from);
    if (size < BLOCK || std::memcmp(now + from, before + from, BLOCK * sizeof(float)))
      for (Int i = from; i < from + size; i++) changed[changes] = i, changes += now[i] != before[i];
  }
  float one[FIRST_LAYER] = {}, two[SECOND_LAYER] = {};
  for (Int k = 0; k < changes; k++) {
    Int i = changed[k];
    float change = now[i] - before[i];
    before[i] = now[i];
    for (Int j = 0; j < FIRST_LAYER; j++) one[j] += change * desk.first[i][j];
    for (Int j = 0; j < OUTPUTS; j++) desk.sums[FIRST_LAYER + j] += change * desk.straight[i][j];
  }
  for (Int j = 0; j < FIRST_LAYER; j++) {
    desk.sums[j] += one[j];
    one[j] = max(desk.sums[j] + desk.first_bias[j], 0.f);
  }
  for (Int i = 0; i < FIRST_LAYER; i++)
    for (Int j = 0; j < SECOND_LAYER; j++) two[j] += one[i] * desk.second[i][j];
  for (Int j = 0; j < OUTPUTS; j++) {
    float output = desk.sums[FIRST_LAYER + j];
    for (Int i = 0; i < SECOND_LAYER; i++)
      output += max(two[i] + desk.second_bias[i], 0.f) * desk.last.data[i * OUTPUTS + j];
    desk.outputs[j] = output;
  }
}
