#pragma once

#include <coroutine>
#include <exception>
#include <type_traits>
#include <utility>

#include "core/numeric/budget.hpp"
#include "core/numeric/function_ref.hpp"

namespace novikoff {

template <class Value>
class Task;

namespace detail {

struct Pause : std::suspend_always {
  bool needed;
  [[nodiscard]] bool await_ready() const { return !needed; }
};

/// The part of a task's promise that does not depend on its value.
struct Frame {
  std::coroutine_handle<> handle;
  Budget* budget = nullptr;
  Frame* awaited = nullptr;

  bool advance(Budget& given);

  // NOLINTBEGIN(readability-convert-member-functions-to-static): every coroutine calls these through its promise
  std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void unhandled_exception() { std::terminate(); }
  // NOLINTEND(readability-convert-member-functions-to-static)

  [[nodiscard]] Pause yield_value(std::uint64_t cost) const {
    budget->spend(cost);
    return {{}, budget->spent()};
  }

  template <class Value>
  auto await_transform(Task<Value>&& task) {
    struct Outcome : Pause {
      Task<Value>& task;
      Value await_resume() {
        if constexpr (!std::is_void_v<Value>) return std::move(task.handle_.promise().value);
      }
    };
    if (!task.advance(*budget)) awaited = &task.handle_.promise();
    return Outcome{{{}, awaited != nullptr}, task};
  }
};

template <class Value>
struct Returning : Frame {
  Value value{};
  void return_value(Value result) { value = std::move(result); }
};

template <>
struct Returning<void> : Frame {
  void return_void() {}
};

}  // namespace detail

/// Long work, written as a plain function and run in slices. Within it, `co_yield cost` spends that much of the budget
/// and pauses if none is left, and `co_await task` runs another task and gives its value.
///
/// Nothing runs until the first `advance`, so what a task takes by reference must outlive it.
template <class Value = void>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::Returning<Value> {  // NOLINT(readability-identifier-naming): the language's name
    Task get_return_object() {
      const auto own = std::coroutine_handle<promise_type>::from_promise(*this);
      this->handle = own;
      return Task(own);
    }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// True once it is done.
  bool advance(Budget& budget) { return handle_.promise().advance(budget); }
  /// Empty until then.
  [[nodiscard]] const auto& result() const& { return handle_.promise().value; }
  [[nodiscard]] Value result() && { return std::move(handle_.promise().value); }

 private:
  friend struct detail::Frame;
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

/// The most items in one of the blocks below.
inline constexpr std::size_t longest_block = 512;

/// Calls `act(first, last)` on blocks that cover 0 to `count`, where an item takes `cost`.
Task<> in_blocks(std::size_t count, std::uint64_t cost, FunctionRef<void(std::size_t, std::size_t)> act);
/// The same, with `act(i)` for each item.
Task<> for_each_index(std::size_t count, std::uint64_t cost, FunctionRef<void(std::size_t)> act);

}  // namespace novikoff
