// The Python that has scikit-learn, anywidget and JupyterLab.
import { join } from 'node:path';

export const PYTHON = join(process.env.TUTORIALS ?? '', process.platform === 'win32' ? 'python.exe' : 'bin/python');
