#pragma once

namespace novikoff {

template <class Signature>
class FunctionRef;

/// Calls a function object that it does not own. It compiles to far less than a `std::function` or a template does.
template <class Value, class... Arguments>
class FunctionRef<Value(Arguments...)> {
 public:
  /// Implicit, so that a lambda can be passed. One written within a `co_await` lives until that has ended.
  template <class Function>
  FunctionRef(const Function& function)
      : function_(&function), call_([](const void* own, Arguments... arguments) -> Value {
          return (*static_cast<const Function*>(own))(arguments...);
        }) {}

  Value operator()(Arguments... arguments) const { return call_(function_, arguments...); }

 private:
  const void* function_;
  Value (*call_)(const void*, Arguments...);
};

}  // namespace novikoff
