FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/opt/ecoecho/bin:$PATH
RUN python -m venv /opt/ecoecho
# Plain torch on Linux is a CUDA build of several GB.
RUN pip install torch==2.13.0+cpu --index-url https://download.pytorch.org/whl/cpu
WORKDIR /source
COPY requirements.txt .
RUN pip install --requirement requirements.txt
COPY . .
RUN pip install --no-deps .

FROM python:3.11-slim
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --user-group --create-home ecoecho && install -d -o ecoecho -g ecoecho -m 700 /data
COPY --from=build /opt/ecoecho /opt/ecoecho
ENV PATH=/opt/ecoecho/bin:$PATH PYTHONUNBUFFERED=1 ECOECHO_DATA_DIR=/data ECOECHO_HOST=0.0.0.0
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["ecoecho", "serve"]
