#pragma once

#include "workbench/document/schema.hpp"

namespace novikoff {

struct NamedData {
  Dataset data;
  Schema schema;
};

}  // namespace novikoff

/// The public data sets that ship with the playground. Their rows and credits are in real/.
namespace novikoff::real {

NamedData iris_setosa_versicolor();
NamedData iris_versicolor_virginica();
NamedData iris_in_three_features();
NamedData iris();
NamedData penguins();
NamedData three_penguins();
NamedData wine();
NamedData breast_cancer();

}  // namespace novikoff::real
